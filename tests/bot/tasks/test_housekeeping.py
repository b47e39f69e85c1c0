from tests.reports import LINK_ERROR, MISSING_HEADER


def rows_of(service, project, number=None):
    with service.store() as store:
        return [
            row
            for table in store.db.tables
            if "repo_id" in table.columns_dict and not table.virtual_table_using
            for row in table.rows_where("repo_id = ?", [project.id])
            if number in (None, row.get("number"))
        ]


def test_a_deleted_issue_is_erased(service, project):
    kept = project.open_issue("reporter", *LINK_ERROR)
    deleted = project.open_issue("reporter", *MISSING_HEADER)
    deleted.comment("maintainer", "/medic solved Install it.")
    service.settle()
    assert rows_of(service, project, deleted.number)
    deleted.delete("maintainer")
    service.settle()
    assert rows_of(service, project, deleted.number) == []
    assert rows_of(service, project, kept.number)
