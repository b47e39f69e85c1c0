"""How a flag or a variable reaches the compiler, with the reporter's build system and shell."""

from collections.abc import Collection

from classifiers.diagnosis import Platform

_VARIABLES = {
    "cflags": ("CFLAGS",),
    "cxxflags": ("CXXFLAGS",),
    "ccflags": ("CFLAGS", "CXXFLAGS"),
    "ldflags": ("LDFLAGS",),
}
_BAZEL = {"cflags": "conlyopt", "cxxflags": "cxxopt", "ccflags": "copt", "ldflags": "linkopt"}
_MESON = {
    "CFLAGS": ("c_args",),
    "CXXFLAGS": ("cpp_args",),
    "LDFLAGS": ("c_link_args", "cpp_link_args"),
}
_CMAKE = {
    "CFLAGS": "CMAKE_C_FLAGS",
    "CXXFLAGS": "CMAKE_CXX_FLAGS",
    "LDFLAGS": "CMAKE_EXE_LINKER_FLAGS",
}
# These run the build system themselves, and only the environment gets through them.
_WRAPPERS = {"pip", "uv", "poetry", "setuptools", "npm", "pnpm", "yarn", "node-gyp", "cargo", "gem"}


def flags(name: str, value: str, host: Platform, tools: Collection[str]) -> str:
    """Markdown that completes "Build with"."""
    variables = _VARIABLES[name]
    if "bazel" in tools:  # which ignores the variables, and builds its own tools apart
        option = _BAZEL[name]
        options = (f"--{side}{option}={flag}" for side in ("", "host_") for flag in value.split())
        return f"`{' '.join(options)}`"
    if "go" in tools:
        return _assignments({f"CGO_{each}": value for each in variables}, host)
    if _WRAPPERS.isdisjoint(tools):
        if "meson" in tools:
            options = (f"-D{o}={_quoted(value)}" for each in variables for o in _MESON[each])
            return f"Meson's `{' '.join(options)}`"
        if "cmake" in tools:  # which reads the variables only in an empty build folder
            return f"CMake's `{' '.join(f'-D{_CMAKE[v]}={_quoted(value)}' for v in variables)}`"
    if "msvc" in tools:
        variables = ("LINK",) if name == "ldflags" else ("CL",)
    return _assignments(dict.fromkeys(variables, value), host)


def variable(assignment: str, host: Platform, tools: Collection[str]) -> str:
    """Markdown that completes "Build with", from `NAME=value`."""
    name, _, value = assignment.partition("=")
    if "bazel" in tools:
        return f"`--repo_env={name}={_quoted(value)} --action_env={name}={_quoted(value)}`"
    return _assignments({name: value}, host)


def _assignments(values: dict[str, str], host: Platform) -> str:
    if host.os == "windows" and host.distro not in ("msys2", "wsl"):
        powershell = "; ".join(f'$env:{name}="{value}"' for name, value in values.items())
        cmd = " && ".join(f'set "{name}={value}"' for name, value in values.items())
        return f"`{powershell}` (in cmd, `{cmd}`)"
    return f"`export {' '.join(f'{name}={_quoted(value)}' for name, value in values.items())}`"


def _quoted(value: str) -> str:
    return f'"{value}"' if " " in value else value
