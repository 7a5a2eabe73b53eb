- insert:
    - id: unpack
      name: unpack
