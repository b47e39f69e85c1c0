# ruff: noqa: E501, RUF001
import pytest

from classifiers import diagnose
from classifiers.reading import read
from classifiers.reading.catalogue import TRANSLATIONS

ALIKE = {
    "kiln.c:4:10: fatal error: png.h: No such file or directory": [
        "kiln.c:4:10: schwerwiegender Fehler: png.h: Datei oder Verzeichnis nicht gefunden",
        "kiln.c:4:10: erreur fatale: png.h\xa0: Aucun fichier ou dossier de ce type",
        "kiln.c:4:10: error fatal: png.h: No existe el fichero o el directorio",
        "kiln.c:4:10: fatal error: png.h: Nie ma takiego pliku ani katalogu",
        "kiln.c:4:10: критична помилка: png.h: Немає такого файла або каталогу",
        "kiln.c:4:10: ölümcül hata: png.h: Böyle bir dosya ya da dizin yok",
        "kiln.c:4:10: fatale fout: png.h: Bestand of map bestaat niet",
        "kiln.c:4:10: 致命的エラー: png.h: そのようなファイルやディレクトリはありません",
        "kiln.c:4:10: 致命错误：png.h：没有那个文件或目录",
    ],
    "kiln.c:(.text+0x1a): undefined reference to `glaze::mix(int, char)'": [
        "kiln.c:(.text+0x1a)\xa0: référence indéfinie vers «\xa0glaze::mix(int, char)\xa0»",
        'kiln.c:(.text+0x1a): riferimento non definito a "glaze::mix(int, char)"',
        "kiln.c:(.text+0x1a): неопределённая ссылка на «glaze::mix(int, char)»",
        "kiln.c:(.text+0x1a)：对‘glaze::mix(int, char)’未定义的引用",
    ],
    "/usr/bin/ld: cannot find -lglaze: No such file or directory": [
        "/usr/bin/ld: não foi possível localizar -lglaze: Arquivo ou diretório inexistente",
        "/usr/bin/ld: kan inte hitta -lglaze: Filen eller katalogen finns inte",
        "/usr/bin/ld: 找不到 -lglaze: 沒有此一檔案或目錄",
    ],
    "kiln.cc:9:3: error: ‘fire_up’ was not declared in this scope": [
        "kiln.cc:9:3: Fehler: »fire_up« wurde in diesem Gültigkeitsbereich nicht definiert",
        "kiln.cc:9:3: ошибка: нет декларации «fire_up» в этой области видимости",
        "kiln.cc:9:3: fel: ”fire_up” was not declared in this scope",
        "kiln.cc:9:3: 錯誤：「fire_up」 在此作用欄位中尚未宣告",
    ],
    "make: *** No rule to make target 'lid.h', needed by 'kiln.o'.  Stop.": [
        "make: *** 没有规则可制作目标“lid.h”，由“kiln.o” 需求。 停止。",
        "make: *** Нет правила для сборки цели «lid.h», требуемой для «kiln.o».  Останов.",
    ],
    r"C:\kiln.c(4): fatal error C1083: Cannot open include file: 'png.h': No such file or directory": [
        r"C:\kiln.c(4): fatal error C1083: 无法打开包括文件: “png.h”: No such file or directory",
        r"C:\kiln.c(4): error C1083: Не удается открыть файл включение: png.h: No such file or directory,",
        r"C:\kiln.c(4): error C1083: Impossible d'ouvrir le fichier include : 'png.h' : No such file or directory",
        "오류\tC1083\t포함 파일을 열 수 없습니다. 'png.h': No such file or directory\tkiln",
    ],
    "kiln.c(1): error C1083: Cannot open include file: 'stddef.h': No such file or directory": [
        "kiln.c(1): error C1083: include ファイルを開けません。'stddef.h':No such file or directory",
    ],
    "c1xx: fatal error C1083: Cannot open source file: 'lid.cpp': No such file or directory": [
        'c1xx: fatal error C1083: Datei (Quelle) kann nicht geöffnet werden: "lid.cpp": No such file or directory',
    ],
    "kiln.h(2): error C2039: 'optional': is not a member of 'std' [C:\\kiln.vcxproj]": [
        'kiln.h(2): error C2039: "optional" ist kein Member von "std". [C:\\kiln.vcxproj]',
        "kiln.h(2): error C2039: 'optional' n'est pas membre de 'std'",
        'kiln.h(2): error C2039: optional: не является членом "std".',
    ],
    "kiln.c(7): error C2065: 'M_PI': undeclared identifier": [
        "kiln.c(7): error C2065: M_PI: необъявленный идентификатор",
        "kiln.c(7): 错误 C2065: “M_PI”: 未声明的标识符",
    ],
    "kiln.obj : error LNK2019: unresolved external symbol __imp_glaze referenced in function fire": [
        "kiln.obj : error LNK2019: 无法解析的外部符号 __imp_glaze，函数 fire 中引用了该符号",
        'kiln.obj : error LNK2019: Verweis auf nicht aufgelöstes externes Symbol "__imp_glaze" in Funktion "fire".',
        "kiln.obj : error LNK2019: símbolo externo __imp_glaze sin resolver al que se hace referencia en la función fire",
        "kiln.obj : error LNK2019: riferimento al simbolo esterno __imp_glaze non risolto nella funzione fire",
    ],
    'kiln.obj : error LNK2001: unresolved external symbol "void __cdecl Pot::dry(int)" (?dry@Pot@@YAXH@Z)': [
        'kiln.obj : error LNK2001: Nicht aufgelöstes externes Symbol ""void __cdecl Pot::dry(int)" (?dry@Pot@@YAXH@Z)".',
        'kiln.obj : error LNK2001: неразрешенный внешний символ "void __cdecl Pot::dry(int)" (?dry@Pot@@YAXH@Z)',
    ],
    "LINK : fatal error LNK1104: cannot open file 'msvcrt.lib'": [
        "LINK : fatal error LNK1104: no se puede abrir el archivo 'msvcrt.lib'",
        "LINK : fatal error LNK1104: 无法打开文件“msvcrt.lib”",
    ],
    "c++: fatal error: Killed signal terminated program cc1plus": [
        "c++: schwerwiegender Fehler: Signal Getötet hat Programm cc1plus beendet"
    ],
}


def cause_in(log):
    return diagnose("The build fails", f"```\n$ make\n{log}\n```").cause


@pytest.mark.parametrize(
    ("english", "foreign"), [(english, line) for english in ALIKE for line in ALIKE[english]]
)
def test_a_translated_error_is_the_english_one_in_the_reporters_words(english, foreign):
    wanted, found = cause_in(english), cause_in(foreign)
    assert wanted.rule
    assert (found.rule, found.subjects) == (wanted.rule, wanted.subjects)
    assert found.signature == wanted.signature
    assert found.text == foreign.replace("\xa0", " ")


def test_a_message_that_is_translated_in_part_still_meets_its_rule():
    english = "ld: lid.o: relocation R_X86_64_32 against `pot' can not be used when making a PIE"
    foreign = "ld: lid.o: réadressage R_X86_64_32 vers « pot » ne peut pas être utilisé en créant un objet partagé; recompilez avec -fPIC"
    assert cause_in(foreign).rule == cause_in(english).rule is not None


@pytest.mark.parametrize("english", TRANSLATIONS)
def test_no_message_in_the_catalogue_hides_another(english):
    def line(template):
        return f"kiln{template.format('lid', 'pot', 'jar')} 1"

    for foreign in TRANSLATIONS[english]:
        [read_line] = read("", f"```\n{line(foreign)}\n```").lines
        assert read_line.text.split() == line(english).split()


@pytest.mark.parametrize(
    "text",
    [
        "at kiln::attention::run",
        "owner: Morton",
        "make: *** [all] Error 2",
        "Fehler",
        "error LNK2019: it comes with every build",
        "I get error C2065 with 'pot'",
    ],
)
def test_other_lines_stay_as_they_are(text):
    assert [(line.text, line.written) for line in read("", text).lines] == [(text, "")]


@pytest.mark.parametrize("error", next(iter(ALIKE.values())))
def test_a_translated_error_is_kept_from_the_middle_of_a_long_log(error):
    filler = "".join(f"cc -c part{n}.c -o part{n}.o\n" for n in range(5_000))
    assert any("png.h" in line.text for line in read("", f"{filler}{error}\n{filler}").lines)
