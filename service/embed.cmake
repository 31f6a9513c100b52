# Writes OUTPUT, a C file that holds FILES as `const embedded_file SYMBOL[]`.
set(arrays "")
set(rows "")
foreach(path ${FILES})
  get_filename_component(name ${path} NAME)
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${name}\", {(const char *)${array}, sizeof ${array} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"embedded.h\"\n${arrays}const embedded_file ${SYMBOL}[] = {\n${rows}    {0}};\n")
