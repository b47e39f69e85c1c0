"""How compilers, linkers and build tools word each class of error, from GCC 4.8 to MSVC.

The patterns see a message whose quotation marks are all `'`. The first that matches counts.

- `name` is what the error is about, and `detail` tells two errors about one name apart.
- `source` and `target` are types.
"""

_Q = r"'(?P<name>[\w:~$]+)(?:<[^']*>)?'"
_NAME = r"'(?P<name>[^']+)'"
_AKA = r"'[^']*'(?: [{(]aka '[^']*'[})])?"
_SCOPE, _FROM, _TO = (f"(?P<{group}>{_AKA})" for group in ("detail", "source", "target"))
_FILE = r"'?(?P<name>[\w.+@/~-]+)'?"
_PACKAGE = r"'?(?P<name>[\w.+@/-]*[\w+])'?"

# These are errors of one place in the source, so its file belongs to them.
OF_A_PLACE = {
    "member": (
        rf"{_Q} is not a member of (?:{_SCOPE})?",
        rf"{_Q} ?: is not a member of (?:{_SCOPE})?",
        rf"(?:{_SCOPE} )?has no member named {_Q}",
        rf"no (?:member|type|template) named {_Q} in(?: namespace)?(?: {_SCOPE})?",
        rf"{_Q} in (?:namespace|class) {_SCOPE} does not name a",
        rf"{_Q} in {_SCOPE} does not name a",
        r"'(?P<detail>[\w:]+)::(?P<name>\w+)' has not been declared",
    ),
    "undeclared": (
        rf"{_Q} (?:was not declared|has not been declared|undeclared|does not name a)",
        rf"(?:undeclared identifier|unknown type name|no template named) {_Q}",
        rf"(?:implicit declaration of(?: built-in)?|call to undeclared(?: library)?) function {_Q}",
        rf"implicitly declaring library function {_Q}",
        rf"there are no arguments to {_Q} that depend on a template parameter",
        rf"{_Q} ?: (?:undeclared identifier|identifier not found)",
        rf"identifier {_Q} is undefined",
    ),
    "incomplete variable": (
        rf"(?:variable|field)(?: '\w+')? has incomplete type {_TO}",
        rf"uses undefined (?:class|struct) {_TO}",
        r"storage size of '\w+' isn't known|has (?:initializer but )?incomplete type",
    ),
    "incomplete": (
        rf"(?:incomplete(?: definition of)? type(?:def)?|undefined (?:type|template)) {_TO}",
        r"dereferencing pointer to incomplete type",
    ),
    "too few arguments": (
        r"too few arguments to function '(?P<name>[^'(]+)",
        r"too few arguments (?:to function|for) call",
    ),
    "too many arguments": (
        r"too many arguments to function '(?P<name>[^'(]+)",
        r"too many arguments (?:to function|for) call",
    ),
    "call": (
        r"no matching (?:member )?function for call to '?(?P<name>[^'(]+)",
        rf"no matching constructor for initialization of {_NAME}",
        rf"{_NAME} ?: (?:no matching overloaded function|function does not take|no overloaded f)",
    ),
    "ambiguous": (
        r"call of overloaded '(?P<name>[^'(]+).* is ambiguous",
        rf"(?:call to(?: member function| constructor of)?|reference to) {_NAME} is ambiguous",
        rf"{_NAME} ?: ambiguous (?:call|symbol)",
    ),
    "assignment": (r"no viable overloaded '='|no match for 'operator='",),
    "operator": (
        rf"no match for 'operator(?P<detail>[^']+)' \(operand types are {_TO} and {_FROM}",
        rf"invalid operands (?:of types|to binary \S+ \((?:have )?) ?{_TO} and {_FROM}",
    ),
    "cast": (
        rf"invalid '?\w+_cast'? from type {_FROM} to type {_TO}",
        rf"\w+_cast from {_FROM} to {_TO}.* is not allowed",
    ),
    "conversion": (
        rf"(?:(?:cannot|could not) convert|conversion) (?:'[^']*' )?from {_FROM} to "
        rf"(?:non-scalar type )?{_TO}",
        rf"cannot convert {_FROM} to {_TO}",
        rf"no viable conversion from returned value of type {_FROM} to function return type {_TO}",
        rf"(?:assigning to|initializing)(?: type)? {_TO} (?:from|using|with an expression of)"
        rf"(?: incompatible)?(?: type)? {_FROM}",
        rf"cannot initialize [\w ]+ of type {_TO} with an [lr]value of type {_FROM}",
        rf"(?:assignment to|initialization of) {_TO} from (?:incompatible pointer type )?{_FROM}",
    ),
    "narrowing": (r"narrowing conversion of|cannot be narrowed|requires a narrowing conversion",),
    "redefinition": (
        rf"(?:redefinition|redeclaration|conflicting declaration)(?: of)?(?: enumerator)? {_NAME}",
        rf"conflicting types for {_NAME}",
        rf"{_NAME} ?: (?:'\w+' type )?redefinition",
    ),
    "private": (
        rf"{_NAME} is (?:a )?(?:private|protected)",
        rf"{_NAME} ?: cannot access (?:private|protected)",
    ),
    "deleted": (
        r"use of deleted function '(?P<name>[^'(]+)",
        rf"call to (?:implicitly-)?deleted (?:\w+ )?(?:function|constructor of) {_NAME}",
    ),
    "override": (
        rf"{_NAME} marked '?override'?,? but does not override",
        r"only virtual member functions can be marked 'override'",
    ),
    "undeclared definition": (
        rf"(?:no declaration matches|out-of-line definition of) {_NAME}",
        rf"prototype for {_NAME} does not match any",
    ),
    "not callable": (r"cannot be used as a function|called object .*is not a function",),
    "not assignable": (r"lvalue required as left operand|expression is not assignable",),
    "value from void": (r"with a value, in function returning '?void|should not return a value",),
    "abstract": (rf"abstract (?:class )?type {_TO}", rf"type {_TO} is an abstract class"),
    "constant": (
        r"(?:assignment|increment|decrement) of read-only|cannot assign to .*const-qualified|"
        r"read-only variable is not assignable",
    ),
    "jump": (r"jump to (?:case )?label|cannot jump from",),
    "bare assertion": (r"static.assert(?:ion)? failed(?: due to requirement '[^']*')?:? ?$",),
    "assertion": (
        r"static.assert(?:ion)? failed(?: due to requirement '.*?')?:? '?(?P<words>\w.*)",
    ),
    "no expression": (r"^expected (?:primary-)?expression",),
    "syntax": (r"^expected '(?P<name>[;)}\]])'", r"^expected ',' or '(?P<name>;)'"),
}

# The rest are the same wherever they come up.
OF_A_THING = {
    "header": (
        r"fatal error: (?P<name>[\w.+/-]+): (?:No such file|[^:]*$)",
        r"error: '(?P<name>[\w.+/-]+)' file not found",
        rf"Cannot open (?:include|source) file:? {_FILE}",
    ),
    "symbol": (
        r"undefined reference to ?(?:symbol )?'?(?P<symbol>[^']+)",
        r"(?:error|ld\S*): undefined (?:hidden )?(?:symbol|reference): (?P<symbol>.+)",
        r"'(?:_(?P<name>\w+)|(?P<symbol>[^']+))', referenced from",
        r"unresolved external symbol (?:'(?P<symbol>[^']+)'|(?:__imp_)?(?P<name>\w+))",
    ),
    "duplicate": (
        r"multiple definition of '?(?P<symbol>[^';]+)",
        r"duplicate symbol: (?P<symbol>.+)",
        r"duplicate symbol '?(?:_(?P<name>\w+)|(?P<symbol>[^']+))'? in",
    ),
    "not position-independent": (
        r"(?P<name>[\w.+-]+\.a)\([^)]*\): .*recompile with -fPI",
        r"(?P<name>[\w.+-]+\.o): .*recompile with -fPI",
        r"recompile with -fPI.* defined in \S*?(?P<name>[\w.+-]+\.[ao])(?:\(| |$)",
    ),
    "library": (
        r"(?:cannot find|unable to find library|library not found for) -l(?P<name>[\w.+-]*[\w+])",
        r"ld: library '(?P<name>[\w.+-]+)' not found",
        r"LNK1(?:104|181): cannot open (?:input )?file '(?P<name>[\w.+-]+)\.lib'",
    ),
    "option": (
        r"(?:unrecognized (?:command.line )?option|unknown (?:argument|(?:warning )?option):?|"
        r"unsupported option) '(?P<name>-[^']+)'",
    ),
    "command": (
        r"command not found: (?P<name>[\w.+-]+)",
        rf"(?:^|: ){_FILE}: (?:[Cc]ommand )?not found$",
        rf"(?:^g?make(?:\[\d+\])?|\benv): {_FILE}: No such file or directory",
    ),
    "prerequisite": (
        rf"No rule to make target {_FILE}",
        rf"ninja: error: {_FILE}, needed by .* missing and no known rule",
    ),
    "package too old": (
        rf"Could NOT find {_PACKAGE}: Found unsuitable version",
        rf"configuration file for package {_PACKAGE} that (?:is compatible|exactly matches)",
        r"Detected version of (?P<name>Boost) is too old",
        rf"Requested '{_PACKAGE} [>=]+ [^']+' but version of",
        rf"Package {_PACKAGE} has version '[^']+', required version is",
    ),
    "component": (
        r"Could NOT find (?P<detail>Boost) \(missing: (?P<names>[a-z_ ]+)\) \(found",
        r"Could not find the following (?:static )?(?P<detail>Boost) libraries:"
        r"(?P<names>(?: boost_\w+)+)",
        r"configuration file provided by '(?P<detail>boost)_(?P<names>\w+)'",
    ),
    "package": (
        rf"Could NOT find {_PACKAGE}",
        r"Unable to find the (?P<name>Boost) header files",
        rf"package configuration file provided by {_PACKAGE}",
        rf"No package {_PACKAGE} found",
        rf"Package {_PACKAGE}(?:, required by '[^']+',)? (?:was )?not found",
        rf"ERROR: Dependency {_PACKAGE} not found",
    ),
    "source": (
        rf"Cannot find source file: {_FILE}",
        rf"add_subdirectory given source {_FILE} which is not an existing",
        rf"The source directory:? {_FILE} does not contain a CMakeLists",
    ),
    "cmake too old": (r"CMake (?P<name>[\d.]+) or higher is required",),
    "macro": (
        r"(?:possibly undefined|undefined or overquoted) macro: (?P<name>\w+)",
        r"Libtool library used but '?(?P<name>LIBTOOL)'? is undefined",
    ),
    "module": (r"No module named '?(?P<name>[\w.]*\w)",),
    "import": (r"cannot import name '?(?P<name>\w+)'?(?: from '(?P<detail>[\w.]+)')?",),
    "attribute": (
        r"AttributeError: (?:module '(?P<detail>[\w.]+)'|'module' object) has no attribute "
        r"'(?P<name>\w+)'",
    ),
    "release": (
        r"(?:No matching (?:distribution|version) found for|"
        r"(?:version that satisfies|downloads that satisfy) the requirement|"
        r"No compatible version found:|there is no version of) (?P<name>[^\s;(]*[\w*])",
    ),
}

# GCC's warnings, and Clang's names for the same.
WARNINGS = {
    "uninitialized": "maybe-uninitialized sometimes-uninitialized",
    "deprecated-copy": "deprecated-copy-with-user-provided-copy deprecated-copy-dtor",
    "class-memaccess": "nontrivial-memaccess nontrivial-memcall",
    "unused-value": "unused-comparison",
    "reorder": "reorder-ctor",
    "unused-local-typedefs": "unused-local-typedef",
    "discarded-qualifiers": "incompatible-pointer-types-discards-qualifiers",
    "overflow": "constant-conversion",
    "delete-non-virtual-dtor": "delete-non-abstract-non-virtual-dtor",
    "return-local-addr": "return-stack-address",
    "div-by-zero": "division-by-zero",
    "cpp": "#warnings",
    "format": "format-insufficient-args",
    "parentheses": "logical-op-parentheses bitwise-op-parentheses",
}
# In the messages of these, every compiler first quotes the name that the warning is about.
NAMING_WARNINGS = (
    *("unused-variable", "unused-function", "unused-parameter", "unused-but-set", "unused-local"),
    *("uninitialized", "deprecated-declarations"),
)
