# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 1
results:
  blocks-16ae1a21-1:
    directive: "blocks"
    stdout: "A? B? 1"
  counts:
    directive: "python"
    stdout: "[2, 2, 2]"
  python-4037b807-1:
    directive: "python"
    stdout: "Which row? 2"
  python-ef3bf956-1:
    directive: "python"
    stdout: ""
  square:
    directive: "grid"
    data:
      - "101"
      - "001"
    bits:
      - "1010"
      - "0011"
      - "1001"
    rows: 3
    columns: 4
    cards: 12
    added: 6
    corner: 1
    row_counts: [2, 2, 2]
    column_counts: [2, 0, 2, 2]
cells:
  blocks-0e4d921e-1:
    hash: "342fe23cf8a22d3d89466caae838bbaebcb20789869f6bc124dd00c5503b4b55"
    failed: {case: 0, got: null, error: null}
  blocks-16ae1a21-1:
    hash: "2c7911dc15027d05ae9d5cdb7709a0328bad6488e4fc0d529bbafaf618096a91"
    output:
      - kind: "prompt"
        text: "A? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "B? "
      - kind: "typed"
        text: "0\n"
      - kind: "text"
        text: "1\n"
  blocks-4bbf6b53-1:
    hash: "85f454e577a4f91f6c752568c291ce252e10bc8814adf13b81dca7dd050d5fdd"
  counts:
    hash: "f5735da933d4ed3c773928b406dff7a30adcae5194bd96942a485ca228526841"
    output: [{kind: "text", text: "[2, 2, 2]\n"}]
  python-093356d6-1:
    hash: "4740cacc1a3618f755dcf41dbc7f45f7f389a3c3818619e3519d915485ec946f"
    failed: {case: 1, got: null, error: null}
  python-264d21d2-1:
    hash: "291b20579c6dcf2fb07eefdc51656d2a3cceebb12b49f993690eb849f30439a8"
  python-4037b807-1:
    hash: "06f36b133bff96c7dfe4c8aa846bf1b99c7ce9a6483810f7c8862f1e4f76190e"
    output:
      - kind: "prompt"
        text: "Which row? "
      - kind: "typed"
        text: "1\n"
      - kind: "text"
        text: "2\n"
      - kind: "grid"
        rows: [[0, 1], [1, 1]]
        colours: null
  python-983f703d-1:
    hash: "fcc017d39ec8617ea280509626f4c41c555fa77ca5fca687790844ff7da7eb0e"
  python-c54f81d0-1:
    hash: "542f1c911c1d35d1ad87e2f32c4689d1c66123636419526dd17b2890fd628ccd"
    failed: {case: 0, got: null, error: null}
  python-c749703d-1:
    hash: "1e639d321aca09e6d4a645a3c3379942e583995d35c393f67c720ad34da8fa20"
    failed: {case: 0, got: null, error: null}
  python-cdfa150e-1:
    hash: "53d075ec3170661b8f8d9e1d553527a3188ef2efc483c32955180f64465edb8a"
  python-ef3bf956-1:
    hash: "a07585ac5a04a087cda77e19134880f7d0ff86be6a5e1685c02a41fdca919c3a"
    error:
      kind: "ValueError"
      message: "odd"
      cell: 0
      line: 1
      frames:
        - cell: 0
          line: 1
          function: "<module>"
