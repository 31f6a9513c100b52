extends: default
rules:
  document-start: disable
  # openapi.yaml is written by PyYAML, which folds lines in its own way.
  indentation: {ignore: /openapi.yaml}
  line-length: {max: 100, ignore: /openapi.yaml}
