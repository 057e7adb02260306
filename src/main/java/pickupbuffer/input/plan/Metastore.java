package pickupbuffer.input.plan;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.FailableSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf.ConfVars;
import org.apache.hadoop.hive.metastore.utils.MetaStoreUtils;
import org.apache.thrift.TException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** Asks Hive's metastore about one table. Hive's client handles Kerberos, tokens, TLS and failover. */
final class Metastore implements Closeable {
    private final TableName name;
    private final String address;
    private final String catalog;
    private final HiveMetaStoreClient client;

    Metastore(TableName name, Configuration conf) throws IOException {
        this.name = name;
        Configuration hive = configuration(conf);
        address = MetastoreConf.getVar(hive, ConfVars.THRIFT_URIS);
        if (address.trim().isEmpty()) {
            throw new WrongSettingException("No metastore is known for " + name + ". Set HIVE_CONF_DIR to the folder of"
                    + " hive-site.xml, or give -D hive.metastore.uris=thrift://HOST:9083.");
        }
        catalog = MetaStoreUtils.getDefaultCatalog(hive);
        client = ask(() -> new HiveMetaStoreClient(hive, null, false));
    }

    Table table() throws IOException {
        GetTableRequest request = new GetTableRequest(name.database, name.table);
        request.setCatName(catalog);
        return ask(() -> client.getTable(request));
    }

    List<Partition> partitions() throws IOException {
        List<Partition> partitions = new ArrayList<>();
        // Of the client's calls for partitions, this is the one that a Hive 3 server has too.
        ask(() -> client.listPartitionSpecs(catalog, name.database, name.table, -1))
                .getPartitionIterator()
                .forEachRemaining(partitions::add);
        return partitions;
    }

    @Override
    public void close() {
        client.close();
    }

    private <T> T ask(FailableSupplier<T, TException> call) throws IOException {
        String metastore = "The metastore at " + Quoting.printable(address);
        try {
            return call.get();
        } catch (NoSuchObjectException missing) {
            throw new UnusableInputException(metastore + " has no table " + name + ". Check the name.", missing);
        } catch (TException failure) {
            String why = StringUtils.substringBefore(failure.getMessage(), "\n");
            throw new IOException(metastore + " did not describe " + name + ": " + why, failure);
        }
    }

    /** That of hive-site.xml, under the user's own settings. */
    private static Configuration configuration(Configuration given) {
        Configuration hive = MetastoreConf.newMetastoreConf(new Configuration(given));
        hive.setClassLoader(Metastore.class.getClassLoader());
        given.getValByRegex("^(hive\\.)?metastore\\.(?!uris)").forEach(hive::set);
        if (StringUtils.isNotBlank(given.get(ConfVars.THRIFT_URIS.getHiveName()))) {
            MetastoreConf.setVar(hive, ConfVars.THRIFT_URIS, given.get(ConfVars.THRIFT_URIS.getHiveName()));
        }
        // A site's hook only hides names from listings, and its class is among HiveServer2's.
        hive.unset(ConfVars.FILTER_HOOK.getHiveName());
        hive.unset(ConfVars.FILTER_HOOK.getVarname());
        return hive;
    }
}
