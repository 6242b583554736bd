"""The [storage] section of the project file: where and how sqlmpi's own tables are kept."""

from pydantic import BaseModel, ConfigDict, Field

# These settings are written into DDL unquoted, so they admit nothing but a plain name.
PLAIN_NAME = r"^[A-Za-z][A-Za-z0-9_$#]{0,127}$"


class Storage(BaseModel):
    """`prefix` is for every engine, `schema` for Spark and Oracle, and the rest for Oracle."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    # `schema` would shadow a method of BaseModel.
    schema_name: str | None = Field(default=None, alias="schema", pattern=PLAIN_NAME)
    prefix: str = Field(default="", pattern=r"^([a-z][a-z0-9_]{0,19})?$")
    tablespace: str | None = Field(default=None, pattern=PLAIN_NAME)
    parallel: int = Field(default=1, ge=1, le=1024)
    nologging: bool = False
    trace: bool = True
