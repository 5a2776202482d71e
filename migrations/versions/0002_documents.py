"""A table for the documents that features declare. The journal takes bytes, and notes cards."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"

_SCOPES = ("guild_id", "owner_id", "table_id")


def upgrade() -> None:
    op.create_table(
        "documents",
        sql.Column("id", sql.BigInteger, autoincrement=False, nullable=False),
        sql.Column("kind", sql.Text, nullable=False),
        *(sql.Column(scope, sql.BigInteger) for scope in _SCOPES),
        sql.Column("stamp", sql.BigInteger, nullable=False),
        sql.Column("doc", sql.Text, nullable=False),
        sql.PrimaryKeyConstraint("id", name="pk_documents"),
    )
    for scope in _SCOPES:
        op.create_index(f"ix_documents_{scope}", "documents", [scope])
    with op.batch_alter_table("journal", table_kwargs={"sqlite_autoincrement": True}) as journal:
        for name in ("doc", "before"):
            as_bytes = f"convert_to({name}, 'UTF8')"
            journal.alter_column(name, type_=sql.LargeBinary, postgresql_using=as_bytes)
    op.add_column("journal", sql.Column("card_id", sql.BigInteger))
    op.create_index("ix_journal_channel_id_message_id", "journal", ["channel_id", "message_id"])
