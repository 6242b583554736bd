#!/usr/bin/env bash
# Installs sqlmpi away from the checkout, with the oldest DuckDB that it declares, and uses it:
# first from a wheel, then from the repository's git URL.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
oldest=$(sed -n 's/.*"duckdb>=\(.*\)".*/\1/p' "$checkout/pyproject.toml")
cd "$work"
unset PYTHONPATH
python3 -m venv venv
export PATH="$work/venv/bin:$PATH"

use() {
    sqlmpi demo "$1" --people 5000
    cd "$1"
    sqlmpi run bdic_at --out links.csv
    sqlmpi link data/cga_2015.parquet data/iefp_2015.parquet --out bare.csv
    sqlmpi register
    sqlmpi entity show 1 | grep -c golden
    sqlmpi render bdic_at | grep -c 'CREATE TABLE'
    sqlmpi report --db sqlmpi.duckdb --out report.html
    sqlmpi serve >serve.log 2>&1 &
    for _ in $(seq 100); do
        address=$(grep -om1 'http://127.0.0.1:[^ ]*' serve.log) && break || sleep 0.2
    done
    curl --silent --fail --location --cookie-jar cookies "$address" | grep -ci '<html'
    kill $!
    _SQLMPI_COMPLETE=complete_bash COMP_WORDS='sqlmpi ren' COMP_CWORD=1 sqlmpi | grep -x render
    cd ..
}

pip wheel --quiet --no-deps --wheel-dir dist "$checkout"
pip install --quiet dist/*.whl "duckdb==$oldest"
use from-wheel
pip install --quiet --force-reinstall --no-deps "git+file://$checkout"
use from-git
