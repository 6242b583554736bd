"""A Spark driver in this process, set up for hundreds of small jobs. The user's settings win."""

from __future__ import annotations

import os
import re
import shutil
from typing import TYPE_CHECKING

from sqlmpi.errors import Refusal

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

LOCAL = re.compile(r"local(\[.*)?$")
_SIZE = re.compile(r"([0-9]+(?:\.[0-9]+)?) ?([MGT])i?B", re.IGNORECASE)
# A statement is planned once, and the code generated for it runs for a second or two. Java's
# optimising compiler would take as long over both as they take themselves. And a comparison is a
# method of over 8,000 bytes, which Java would not compile at all.
_JAVA = (
    "-XX:TieredStopAtLevel=1 -XX:-DontCompileHugeMethods "
    "-XX:ReservedCodeCacheSize=400m -XX:MetaspaceSize=400m"
)
# The serial collector, and a roomy first heap. Unlike UseSerialGC and -Xms, these yield to others.
_DRIVER_JAVA = f"{_JAVA} -XX:+NeverActAsServerClassMachine -XX:InitialRAMPercentage=5"
_OF_CONTEXT = {
    "spark.driver.maxResultSize": "0",  # a sorted partition of long ids can pass the default
    "spark.executor.defaultJavaOptions": _JAVA,
    "spark.buffer.pageSize": "2m",  # every join, sort and aggregate of every task clears a page
    "spark.sql.codegen.cache.maxEntries": "2000",  # the comparisons come back many times
}
_OF_SESSION = {
    "spark.sql.optimizer.singleTaskExecution.enabled": "true",
    "spark.sql.constraintPropagation.enabled": "false",
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.maxPlanStringLength": "0",  # a plan is written out anew at each of its stages
    "spark.sql.codegen.useIdInClassName": "false",  # equal stages are then compiled once
    "spark.sql.codegen.aggregate.map.twolevel.enabled": "false",  # less code to compile
    "spark.sql.lightweightPlanChangeValidation": "false",
    "mapreduce.fileoutputcommitter.marksuccessfuljobs": "false",
    "parquet.enable.dictionary": "false",  # the columns are hashes, or codes already
}


def start_driver(master: str, memory: str | None) -> SparkSession:
    """spark-defaults.conf applies, and hive-site.xml names the metastore, as for spark-sql."""
    from pyspark import SparkConf, SparkContext
    from pyspark.sql import SparkSession

    if not shutil.which("java") and not os.environ.get("JAVA_HOME"):
        raise Refusal("A Spark driver needs Java 17 or later. Install it, or set JAVA_HOME.")
    needed = {"spark.master": master, "spark.app.name": "sqlmpi"}
    needed["spark.ui.showConsoleProgress"] = "false"  # it would be mixed with ours
    needed["spark.log.level"] = "OFF"  # its errors quote values
    if memory:
        needed |= dict.fromkeys(("spark.driver.memory", "spark.executor.memory"), _size(memory))
    os.environ.setdefault("SPARK_DRIVER_MEMORY", "4g")  # yields to any setting
    os.environ.setdefault("SPARK_SUBMIT_OPTS", _DRIVER_JAVA)
    if LOCAL.match(master):
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
        needed |= {"spark.ui.enabled": "false", "spark.driver.host": "127.0.0.1"}
    # Starts Java, which reads the user's settings, as PySpark's own shell does.
    SparkContext._ensure_initialized(conf=SparkConf().setAll(list(needed.items())))
    defaults = SparkConf()
    unset = {name: value for name, value in _OF_CONTEXT.items() if not defaults.contains(name)}
    builder = SparkSession.builder.enableHiveSupport().config(map={**unset, **needed})
    session = builder.getOrCreate().newSession()
    context = session.sparkContext
    if context.master != master:
        raise Refusal(f"This process already has Spark on {context.master}. Name that as --db.")
    given = dict(context.getConf().getAll())
    partitions = {"spark.sql.shuffle.partitions": str(4 * context.defaultParallelism)}
    for name, value in (_OF_SESSION | (partitions if LOCAL.match(master) else {})).items():
        if not given.keys() & {name, f"spark.hadoop.{name}"}:
            session.conf.set(name, value)
    return session


def _size(memory: str) -> str:
    if not (parts := _SIZE.fullmatch(memory)):
        raise Refusal(f"--memory {memory} is not an amount. Write it like 4GB or 500MB.")
    return f"{int(float(parts[1]) * 1024 ** 'MGT'.index(parts[2].upper()))}m"
