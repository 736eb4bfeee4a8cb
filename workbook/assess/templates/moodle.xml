{# Outside CDATA, Moodle's parser loses a space that stands alone, as one between a tag and a
   Chinese character does. #}
{% macro text(content) -%}
{% autoescape false %}<text><![CDATA[{{ content | replace("]]>", "]]]]><![CDATA[>") }}]]></text>{% endautoescape %}
{%- endmacro %}

{# Without "nolink", Moodle's filters turn "(n)" into an emoticon, and a word into a link to the
   course's page of that name. #}
{% macro html(content) -%}
{{ text('<span class="nolink">' | safe + content + "</span>" | safe) }}
{%- endmacro %}

{% macro category(names) %}
<question type="category"><category>{{ text("$course$/top/" + names | map("replace", "/", "//") | join("/")) }}</category></question>
{% endmacro %}

{% macro question(name, figure, problem, type, how, answers) %}
{% set wording %}
{{ problem.question | markdown | replace("<table>" | safe, '<table class="table table-sm table-bordered w-auto">' | safe) }}
{% if figure %}<p><img class="img-fluid" alt="{{ figure.alt }}" width="{{ figure.width }}" src="@@PLUGINFILE@@/figure.png"></p>{% endif %}
{% if how %}<p><em>{{ how }}</em></p>{% endif %}
{% endset %}
<question type="{{ type }}">
<name>{{ text(name) }}</name>
<questiontext format="html">{{ html(wording) }}
{% if figure %}<file name="figure.png" path="/" encoding="base64">{{ figure.png }}</file>{% endif %}
</questiontext>
<generalfeedback format="html">{{ html(problem.why | plain) }}</generalfeedback>
<defaultgrade>1</defaultgrade>
{% if type == "multichoice" %}
<single>true</single><shuffleanswers>false</shuffleanswers><answernumbering>none</answernumbering>
{% endif %}
{% for answer in answers %}
<answer fraction="{{ 100 if answer.said.verdict == 'right' else 0 }}" format="html">
{% if type == "multichoice" %}{{ html(answer.text | plain) }}{% else %}{{ text(answer.text) }}{% endif %}
{% if type == "numerical" %}<tolerance>{{ answer.tolerance }}</tolerance>{% endif %}
<feedback format="html">{{ html(answer.feedback | plain) }}</feedback>
</answer>
{% endfor %}
</question>
{% endmacro %}
