# Installs grade in the dev container.
set -eu
{%- set packages = [package, "python3-venv" if extension == "rs" and not url]|select|join(" ") %}
{%- if packages %}
apt-get update -qq
apt-get install -y -qq {{ packages }}
{%- endif %}
{%- if url %}
(cd "$HOME" && cargo install --locked --root "$HOME/.grade" --git "{{ url }}" grade)
{%- else %}
python3 -I -m venv "$HOME/.grade"
{%- if wheel %}
"$HOME/.grade/bin/pip" install --quiet --no-index "{{ wheel }}"
{%- else %}
if ! "$HOME/.grade/bin/pip" install --quiet --no-index --find-links . grade; then
    echo "{{ t["no-wheel"] }}" >&2
    exit 1
fi
{%- endif %}
{%- endif %}
ln -sf "$HOME/.grade/bin/grade" "${1:-/usr/local/bin}/grade"
