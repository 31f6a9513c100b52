set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Players download it. This is a seventh smaller than with -O2, and about as much slower.
set(SEEDBED_OPTIMISE -Os)
# A module has one thread, and its linker takes thread-local storage only with shared memory.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -D_Thread_local=")
# 128-bit products are slow library calls here, so the core takes its way without them.
string(APPEND CMAKE_C_FLAGS_INIT " -U__SIZEOF_INT128__")
# With the stack first, an overflow traps where it would otherwise overwrite the data. The memory is
# imported so that the host can set its limit; js/wasm_engine.js must give it this first size.
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT -mexec-model=reactor
       -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=524288
       -Wl,--import-memory,--initial-memory=2097152)
