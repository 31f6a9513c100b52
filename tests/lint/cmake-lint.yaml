format:
  line_width: 100
lint:
  private_var_pattern: "[a-z][0-9a-z_]*"
  disabled_codes:
    - C0113  # It wants a COMMENT on each custom command, which CMake already words well.
    - E1126  # It predates file(CONFIGURE).
