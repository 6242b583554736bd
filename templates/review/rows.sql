-- Some of those rows.
{{ db.rows(rows, bind) }}
