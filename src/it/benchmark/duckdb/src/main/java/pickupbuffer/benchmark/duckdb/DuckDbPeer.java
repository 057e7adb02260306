package pickupbuffer.benchmark.duckdb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs SQL files in DuckDB. Each argument is a file to run, or {@code --name=value} to set a variable. */
public final class DuckDbPeer {
    private DuckDbPeer() {}

    public static void main(String[] args) throws IOException, SQLException {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
            for (String arg : args) {
                if (arg.startsWith("--")) {
                    String[] nameAndValue = arg.substring(2).split("=", 2);
                    try (PreparedStatement set = duckDb.prepareStatement("SET VARIABLE " + nameAndValue[0] + " = ?")) {
                        set.setString(1, nameAndValue[1]);
                        set.execute();
                    }
                } else {
                    run(duckDb, Path.of(arg));
                }
            }
        }
    }

    private static void run(Connection duckDb, Path script) throws IOException, SQLException {
        try (Statement statement = duckDb.createStatement()) {
            statement.execute(Files.readString(script));
        }
    }
}
