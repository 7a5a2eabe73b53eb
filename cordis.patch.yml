- insert:
    - id: atelier
      name: dsh-atelier
