"""The course in the forms that every command needs.

notebook   a lesson as a notebook, and the outputs that were stored when it was run.
running    running a notebook.
text       the words that follow from the course: a lesson's opening, map, questions and ending.
escaping   keeping a teacher's $ and < as text.
pictures   a problem's figure.
easel      many figures on the same axes, drawn quickly.
slides     a lesson's slides.
plans      the class plans, fitted to the lessons that the course has.
glossary   the glossary.
prose      the check that a lesson's outputs bear out the numbers in its prose.
"""
