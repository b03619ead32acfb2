format: 1
gap: d4
encounters: [drunk sailor]
