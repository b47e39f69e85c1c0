"""Each repository's config file and its bases."""

import json
from dataclasses import asdict, dataclass, field

from sqlite_utils import Database, Migrations

from bot.config.chain import Base, ConfigFile, chain_of
from bot.store.database import Row, Store

migrations = Migrations("configs")


@dataclass(frozen=True)
class Reading:
    own: ConfigFile = field(default_factory=ConfigFile)
    bases: tuple[Base, ...] = ()  # the nearest first
    told: str = ""  # the key of the issue about its mistakes

    @property
    def chain(self) -> list[ConfigFile]:
        return chain_of(self.own, self.bases)


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table configs (
            repo_id integer primary key,
            source blob not null,
            etag text not null,
            last_good blob
        )""")


@migrations()
def add_bases(db: Database) -> None:
    db.executescript("""
        alter table configs add column path text not null default '.github/buildmedic.yml';
        alter table configs add column told text not null default '';
        update configs set told = 'unknown' where length(source) and source is not last_good;
        create table config_bases (
            repo_id integer not null,
            position integer not null,
            source blob not null,
            etag text not null,
            last_good blob,
            path text not null,
            reference text not null,
            base_id integer not null,
            name text not null,
            private integer not null,
            obstacle text not null,
            primary key (repo_id, position)
        );
    """)


def get(store: Store, repo_id: int) -> Reading | None:
    """One statement reads both tables, so that no save can come between them."""
    rows = store.rows(
        """select -1 as position, source, etag, last_good, path, told, null as reference,
                  null as base_id, null as name, null as private, null as obstacle
           from configs where repo_id = :repo
           union all
           select position, source, etag, last_good, path, null, reference, base_id, name,
                  private, obstacle
           from config_bases where repo_id = :repo order by position""",
        {"repo": repo_id},
    )
    if (own := next(rows, None)) is None:
        return None
    file = ConfigFile(own["source"], own["etag"], own["last_good"], own["path"])
    return Reading(file, tuple(map(_base, rows)), own["told"])


def save(store: Store, repo_id: int, reading: Reading) -> None:
    with store.transaction():
        store.upsert("configs", {"repo_id": repo_id, "told": reading.told, **asdict(reading.own)})
        store.execute("delete from config_bases where repo_id = ?", (repo_id,))
        for position, base in enumerate(reading.bases):
            store.upsert("config_bases", {"repo_id": repo_id, "position": position, **asdict(base)})


def without_a_file(store: Store) -> list[int]:
    """The repositories that have none of their own, as far as is known."""
    rows = store.rows(
        """select repo_id from repos left join configs using (repo_id)
           where last_good is null and not coalesce(length(source), 0)"""
    )
    return [row["repo_id"] for row in rows]


def references(store: Store, base_id: int) -> list[tuple[int, int, str]]:
    """Those that lead to this repository or nowhere: who has it, where it led, and its text."""
    sql = "select repo_id, base_id, reference from config_bases where base_id = ? or obstacle != ''"
    return [(it["repo_id"], it["base_id"], it["reference"]) for it in store.rows(sql, (base_id,))]


def outdate_own(store: Store, repo_id: int) -> None:
    store.execute("update configs set etag = '' where repo_id = ?", (repo_id,))


def outdate_copies(store: Store, base_id: int, paths: list[str] | None) -> None:
    """Those that other configs hold of these files. None stands for all of the repository's."""
    store.execute(
        """update config_bases set etag = ''
           where base_id = :base and (:all or path in (select value from json_each(:paths)))""",
        {"base": base_id, "all": paths is None, "paths": json.dumps(paths or [])},
    )


def _base(row: Row) -> Base:
    del row["position"], row["told"]
    row["private"] = bool(row["private"])
    return Base(**row)
