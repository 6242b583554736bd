SET VARIABLE {{ name }} = unhex('{{ pad.hex() }}')
