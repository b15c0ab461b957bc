"""The tests reach every rule of the grammar, and the grammar report shows what it should."""

import re
import shutil
import sys
from html import unescape

from harness import ROOT, SHEEN, FolderTest, main

REPORT = ROOT / "scripts/grammar_report/report.py"
GRAMMAR = ROOT / "grammar/grammar.y"


class GrammarReport(FolderTest):
    def report(self, grammar, *options):
        self.run_program(sys.executable, "-B", REPORT, grammar, "page.html", *options)
        return self.read("page.html").decode()

    def test_the_shaders_reach_every_rule(self):
        page = self.report(GRAMMAR, "--program", SHEEN)
        self.assertEqual([unescape(rule) for rule in re.findall(r"<li>.*<code>(.*)</code>", page)], [])
        self.assertIn("reduce every rule", page)

    def test_every_link_leads_to_a_diagram(self):
        page = self.report(GRAMMAR)
        links = set(re.findall(r'href="#([^"]*)"', page))
        self.assertIn("postfix_expression", links)
        self.assertEqual(links - set(re.findall(r'id="([^"]*)"', page)), set())

    def test_a_conflict_has_a_counterexample(self):
        self.write("sum.y", '%expect 0\n%%\nsum\n    : sum "<" sum\n    | "1"\n    ;\n')
        page = unescape(self.report("sum.y"))
        self.assertIn('shift/reduce conflict on token "<"', page)
        self.assertRegex(page, r'Example: sum "<" sum . "<" sum')

    def test_a_rule_that_nothing_reduces_is_marked(self):
        self.write("one.y", '%%\nstart\n    : "1"\n    ;\n')
        page = self.report("one.y", "--program", shutil.which("true"))
        self.assertIn('<g class="unreached"><title>rule 1,', page)


if __name__ == "__main__":
    main()
