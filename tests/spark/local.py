"""Settings for a Spark that stays in one folder, listens on loopback and is quick on few rows."""


def configure(folder):
    """Writes spark-defaults.conf, and returns the environment that selects it."""
    settings = {
        "spark.sql.warehouse.dir": folder / "warehouse",
        "spark.driver.extraJavaOptions": (
            f"-Dderby.system.home={folder} -Dderby.system.durability=test "
            "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=300m "
            "-Xms2g -XX:MetaspaceSize=500m"
        ),
        "spark.driver.memory": "2g",
        "spark.driver.host": "127.0.0.1",
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.buffer.pageSize": "1m",
        "spark.hadoop.parquet.enable.dictionary": "true",
        "spark.sql.shuffle.partitions": 2,
        "spark.sql.adaptive.enabled": "false",
        "spark.sql.codegen.wholeStage": "false",
        "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    }
    lines = [f"{name} {value}\n" for name, value in settings.items()]
    (folder / "spark-defaults.conf").write_text("".join(lines))
    return {"SPARK_CONF_DIR": str(folder), "SPARK_LOCAL_IP": "127.0.0.1"}


def tables(spark, storage):
    return {row[1] for row in spark.fetch(f"SHOW TABLES IN {storage.schema_name}").rows}
