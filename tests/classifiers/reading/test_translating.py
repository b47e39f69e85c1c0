# ruff: noqa: RUF001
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


@pytest.mark.parametrize("english", TRANSLATIONS)
def test_no_message_in_the_catalogue_hides_another(english):
    def line(template):
        return f"kiln{template.format('lid', 'pot', 'jar')} 1"

    for foreign in TRANSLATIONS[english]:
        [read_line] = read("", f"```\n{line(foreign)}\n```").lines
        assert read_line.text.split() == line(english).split()


@pytest.mark.parametrize(
    "text", ["at kiln::attention::run", "owner: Morton", "make: *** [all] Error 2", "Fehler"]
)
def test_other_lines_stay_as_they_are(text):
    assert [(line.text, line.written) for line in read("", text).lines] == [(text, "")]


@pytest.mark.parametrize("error", next(iter(ALIKE.values())))
def test_a_translated_error_is_kept_from_the_middle_of_a_long_log(error):
    filler = "".join(f"cc -c part{n}.c -o part{n}.o\n" for n in range(5_000))
    assert any("png.h" in line.text for line in read("", f"{filler}{error}\n{filler}").lines)
