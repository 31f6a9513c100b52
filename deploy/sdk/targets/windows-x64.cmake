set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
# MinGW's own printf and strtod round as the standard says, where those of msvcrt.dll do not.
set(CMAKE_C_FLAGS_INIT -D__USE_MINGW_ANSI_STDIO=1)
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-s -static-libgcc -Wl,--gc-sections,--no-insert-timestamp")
