- insert:
    - id: atelier-meter
      name: atelier-meter
