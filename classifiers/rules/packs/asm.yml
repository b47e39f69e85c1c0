# Assemblers.

- id: asm.too-many-sections
  kind: compile-error
  match:
    - 'too many sections \(\d+\)'
    - 'Fatal error: can''t (?:write|close) .*[Ff]ile too big'
  title: An object file has too many sections for Windows' format
  fixes:
    - id: big-obj
      text: Build in release mode, or with {'-Wa,-mbig-obj'|cxxflags}.
      action: {env: {CXXFLAGS: '-Wa,-mbig-obj'}}
  examples:
    - 'as.exe: grid.cpp.obj: too many sections (40112)'
    - "{standard input}: Fatal error: can't write 40 bytes to section .text of grid.cpp.obj: 'file too big'"

- id: asm.unknown-instruction
  kind: version-mismatch
  owner: environment
  match:
    - 'Error: no such instruction: \W(?:v\w+|endbr\d+|[sm]\w+x|tile\w+|ldtilecfg)\b'
    - 'Error: unsupported instruction \Wvp\w+'
    - '\bas: unrecognized option \W--gdwarf-5'
    - 'Error: unknown (?:architectural extension|\.loc sub-directive)'
  title: The assembler is older than the compiler
  fixes:
    - id: newer-binutils
      text: 'Update binutils, and take any old `as` off `PATH`: `which -a as` lists them.'
      category: version
      step: []
    - id: no-native
      text: Build without `-march=native`, or without the project's option for those instructions.
      step: []
      when: {shows: 'no such instruction|unsupported instruction'}
  examples:
    - "/tmp/cc1.s:412: Error: no such instruction: `vpdpbusd %ymm2,%ymm1,%ymm0'"
    - "/tmp/cc1.s:90: Error: unsupported instruction `vpdpbusd'"
    - "as: unrecognized option '--gdwarf-5'"
    - "Error: unknown architectural extension `i8mm'"

- id: asm.wrong-assembler
  kind: platform
  owner: environment
  match: '\bas: unrecognized option \W(?:--64|--32|-EL|-meabi=\d|-mfloat-abi=\w+)'
  title: The compiler ran an assembler for another architecture
  fixes:
    - id: target-binutils
      text: >-
        Install the target's binutils, and take the cross toolchain's inner `TRIPLET/bin` folder off
        `PATH`: only the outer `bin` belongs there.
  examples:
    - "as: unrecognized option '--64'"

- id: asm.wrong-architecture
  kind: platform
  match:
    - 'Error: (?:unknown mnemonic|bad register name|invalid instruction suffix for \W(?:push|pop))'
    - 'error: register %\w+ is only available in 64-bit mode'
    - 'error: (?:unknown register name \W%?[er]?[a-d]x\W in asm|invalid output constraint \W=[a-d]\W in asm)'
  title: Assembly code for another architecture is being built
  fixes:
    - id: target-cpu
      text: Tell the build system the target's CPU, so that it doesn't choose sources for the host.
      step: []
      when: {shows: '-m32\b|--host[= ]|TOOLCHAIN_FILE|(?i:cross.?compil)'}
    - id: no-assembly
      text: Turn off the project's assembly option, or use its build target for this CPU.
  examples:
    - "hash.S:12: Error: bad register name `%rdi'"
    - 'hash.S:12:9: error: register %rdi is only available in 64-bit mode'
    - "cpu.c:20:30: error: invalid output constraint '=a' in asm"

- id: asm.processor-mode
  kind: platform
  match:
    - 'Error: selected processor does not support'
    - 'error: instruction requires: \w+'
  title: The target CPU setting doesn't allow an instruction in the code
  fixes:
    - id: dotprod
      text: On a CPU that has it, build with {'-march=armv8.2-a+dotprod+fp16'|ccflags}.
      when: {shows: 'not support \W[su]dot|requires: (?:dotprod|fullfp16)'}
      action: quoted
    - id: crypto
      text: >-
        On a CPU that has it, build with {'-march=armv8-a+crc+crypto'|ccflags}. The Raspberry Pi 3
        and 4 have no AES.
      when: {shows: 'not support \W(?:aes|sha|pmull|crc32)|requires: (?:aes|sha2|crypto|crc)'}
      action: quoted
    - id: armv7
      text: >-
        The compiler targets an older Arm than the code needs. On an ARMv7 or later CPU, build with
        {'-march=armv7-a -mfpu=neon'|ccflags}.
      when: {shows: 'not support.*(?:ARM|Thumb) mode'}
      action: quoted
    - id: no-assembly
      text: Turn off the optimisation that uses this instruction.
      guess: true
  examples:
    - "/tmp/cc1.s:88: Error: selected processor does not support `sdot v0.4s,v1.16b,v2.16b'"
    - '<inline asm>:1:2: error: instruction requires: dotprod'

- id: asm.missing-nasm
  kind: missing-dependency
  owner: environment
  match:
    - '(?:nasm|yasm)(?:/yasm)? not found or too old'
    - '(?i)(?:no nasm \(Netwide Assembler\) found|Neither yasm nor nasm (?:have|has) been found)'
  title: The build needs the NASM assembler
  fixes:
    - id: install
      text: "Install it: {'nasm'|install}."
      action: {packages: nasm}
  examples:
    - nasm/yasm not found or too old. Use --disable-x86asm for a crippled build.
    - 'configure: error: no nasm (Netwide Assembler) found'

- id: asm.shift-operand
  kind: compile-error
  match: 'Error: operand type mismatch for \Wshr\W'
  title: Inline assembly is rejected by binutils 2.41 and later
  fixes:
    - id: newer-ffmpeg
      text: >-
        Use FFmpeg 6.1 or later, or the newest point release of an older branch, where `mathops.h`
        is mended.
      category: version
      when: {shows: 'mathops\.h|libav'}
    - id: older-binutils
      text: Build with binutils 2.40 or older.
      category: version
  examples:
    - "mathops.h:125: Error: operand type mismatch for `shr'"

- id: asm.error
  role: generic
  kind: compile-error
  match: '(?:\.[sS]|\.asm|\{standard input\}|<inline asm>):\d+(?::\d+)?: (?:Error|error|Fatal error|fatal): '
  examples:
    - '{standard input}:52: Error: junk at end of line'

- id: asm.heading
  role: wrapper
  match: ': Assembler messages:'
  examples:
    - '/tmp/cc1.s: Assembler messages:'
