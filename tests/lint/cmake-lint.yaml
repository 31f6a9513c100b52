format:
  line_width: 100
