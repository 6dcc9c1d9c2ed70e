databaseChangeLog:
  - changeSet:
      id: library
      author: test
      changes:
        - sqlFile: {path: frameworks/migrations/V1__library.sql}
  - changeSet:
      id: loans
      author: test
      preConditions:
        - tableExists: {tableName: book}
        - not: [{indexExists: {tableName: book, indexName: absent}}]
      changes:
        - createTable:
            tableName: loan
            remarks: Who has what
            columns:
              - column: {name: id, type: bigint, autoIncrement: true, constraints: {primaryKey: true}}
              - column: {name: book_id, type: int, constraints: {nullable: false, foreignKeyName: loan_book, references: book(id)}}
              - column: {name: due, type: date, defaultValueComputed: current_date}
        - addUniqueConstraint: {tableName: loan, columnNames: book_id, constraintName: one_loan}
        - createView: {viewName: overdue, selectQuery: SELECT id FROM loan WHERE due < current_date}
