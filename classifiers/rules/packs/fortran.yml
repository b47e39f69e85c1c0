# gfortran.

- id: fortran.argument-mismatch
  kind: compile-error
  match: 'Error: (?:Type|Rank) mismatch (?:in argument|between actual argument)'
  title: gfortran 10 and later reject mismatched arguments in old code
  fixes:
    - id: allow
      text: Build with `FFLAGS=-fallow-argument-mismatch FCFLAGS=-fallow-argument-mismatch`.
      when: {not_tool: cmake}
      action: {env: {FFLAGS: -fallow-argument-mismatch, FCFLAGS: -fallow-argument-mismatch}}
    - id: allow
      text: Configure with `-DCMAKE_Fortran_FLAGS=-fallow-argument-mismatch`.
      when: {tool: cmake}
      action: {flags: -DCMAKE_Fortran_FLAGS=-fallow-argument-mismatch}
  examples:
    - 'Error: Rank mismatch between actual argument at (1) and actual argument at (2) (scalar and rank-1)'

- id: fortran.boz-literal
  kind: compile-error
  match: 'Error: BOZ literal constant at'
  title: gfortran 10 and later reject this use of a BOZ constant
  fixes:
    - id: allow
      text: Build with `FFLAGS=-fallow-invalid-boz FCFLAGS=-fallow-invalid-boz`.
      action: {env: {FFLAGS: -fallow-invalid-boz}}
  examples:
    - 'Error: BOZ literal constant at (1) is neither a data-stmt-constant nor an actual argument to INT'

- id: fortran.missing-module
  kind: missing-dependency
  match: 'Fatal Error: (?:Cannot|Can''t) open module file \W(?P<file>\w+\.mod)'
  subject: file
  title: gfortran can't find a module file
  fixes:
    - id: mpi-wrapper
      text: "Compile with MPI's wrapper: `FC=mpif90`."
      when: {name: {file: 'mpi\w*\.mod'}}
      action: {packages: libopenmpi-dev, env: {FC: mpif90}}
      category: other
    - id: netcdf
      text: >-
        Install NetCDF's Fortran library (`libnetcdff-dev` on Debian and Ubuntu), and add the output
        of `nf-config --fflags` to the flags.
      category: install
      when: {name: {file: netcdf\.mod}}
      action: {packages: libnetcdff-dev}
    - id: one-job
      text: 'Build with `make -j1`: a parallel build can reach this file before `{file}` is made.'
      when: {shows: 'make.* -j ?(?:[2-9]|1\d|\$|$)|Waiting for unfinished jobs'}
    - id: include-path
      text: For a library's module, add the folder that holds `{file}` with `-I`.
      guess: true
  examples:
    - "Fatal Error: Cannot open module file 'netcdf.mod' for reading at (1): No such file or directory"

- id: fortran.module-version
  kind: version-mismatch
  owner: environment
  match:
    - 'created by a different version of GNU Fortran'
    - 'is not a GNU Fortran module file'
  title: A module file was made by another Fortran compiler
  fixes:
    - id: rebuild
      text: Rebuild the library that provides it with the compiler that you are using.
  clean: true
  examples:
    - "Fatal Error: Cannot read module file 'grid.mod' opened at (1), because it was created by a different version of GNU Fortran"
    - "Fatal Error: File 'grid.mod' opened at (1) is not a GNU Fortran module file"

- id: fortran.long-line
  kind: compile-error
  match: 'Error: Line truncated at \(1\)'
  title: A source line is longer than gfortran allows by default
  fixes:
    - id: long-lines
      text: Compile with `-ffree-line-length-none` (`-ffixed-line-length-none` for fixed form).
      action: {env: {FFLAGS: -ffree-line-length-none}}
  examples:
    - 'Error: Line truncated at (1) [-Werror=line-truncation]'

- id: fortran.error
  role: generic
  kind: compile-error
  match: 'Error: .* at \(1\)'
  examples:
    - "Error: Symbol 'n' at (1) has no IMPLICIT type"
