"""Works out all that `classifiers.derived` keeps. The build runs this."""

from bot.render.engine import _environment
from classifiers.model.weights import shipped_model
from classifiers.rules.loading import builtin_rule_set
from classifiers.rules.tables.files import TABLES, table

if __name__ == "__main__":
    shipped_model()
    builtin_rule_set()
    for path in TABLES.glob("*.yml"):
        table(path.stem)
    for name in _environment().list_templates(["jinja"]):
        _environment().get_template(name)
