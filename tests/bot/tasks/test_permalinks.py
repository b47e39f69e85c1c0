RULES = """def widget_bundle(name):
    native.filegroup(
        name = name,
        srcs = set(["a"]),
    )
"""
REPORT = """### Version

{version}

### Log

```
$ bazel build //app:bundle
ERROR: /home/someone/widget/tools/rules.bzl:4:16: name 'set' is not defined
ERROR: Skipping '//app:bundle': error loading package 'app': Extension 'tools/rules.bzl' has errors
FAILED: Build did NOT complete successfully (0 packages loaded)
```
"""


def comment_for(service, project, version):
    issue = project.open_issue("reporter", "Bazel build fails", REPORT.format(version=version))
    service.settle()
    return issue.bot_comments[0].body


def test_a_place_becomes_a_link_at_the_reported_version(service, project):
    released = project.push("maintainer", {"tools/rules.bzl": RULES})
    project.tag("v1.2.0")
    project.push("maintainer", {"tools/rules.bzl": "# Rewritten.\n"})
    service.settle()  # the clone follows the pushes
    body = comment_for(service, project, "1.2.0")
    assert f"/{project.full_name}/blob/{released}/tools/rules.bzl#L4" in body
    assert "the macro `widget_bundle`" in body
    assert "/blob/" not in comment_for(service, project, "9.9.9")


def test_a_failed_look_up_does_not_hold_back_the_comment(service, project):
    project.push("maintainer", {"tools/rules.bzl": RULES})
    project.tag("v1.2.0")
    service.settle()
    service.github.faults.fail("GET", "/git/trees/", 500, times=None)
    assert "name 'set' is not defined" in comment_for(service, project, "1.2.0")
