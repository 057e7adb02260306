package pickupbuffer.input.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.LateKey;
import pickupbuffer.common.Lists;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.csv.MalformedTextException;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.batch.UnterminatedRow;

/**
 * Rows of JSON lines. Writers leave out a key whose value is null, so a file's columns are the keys of all its
 * lines. Those of its first lines are a guess, and one that comes later is reported so that the job can run again.
 */
final class JsonRows extends TextRows {
    private static final int MAX_KEYS_REMEMBERED = 10_000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(PastLimitException.DEEPEST_NESTING)
                    .maxNumberLength(PastLimitException.MAX_IN_A_RECORD)
                    .build())
            .build();

    private final Set<String> wanted = input.description.wantedNames();
    private final Set<String> keysSeen = new HashSet<>();
    private final Set<String> ourKeys;
    private final Set<String> otherKeys = new LinkedHashSet<>();
    private final Map<String, ColumnWriter> columnsByKey = new HashMap<>();

    private final JsonKeyCounts keysOfFirstLines = new JsonKeyCounts();
    /** Keys of the first lines that hold a list of objects. */
    private final Set<String> listsOfObjects = new LinkedHashSet<>();

    private int ourKeysBound;
    private boolean sawNullLine;
    /** The current line has a new one of our keys, so it has to start a batch with other columns. */
    private boolean lineIsHeldBack;

    /** Gathers a line's top-level keys while the first lines are read, and is null from then on. */
    private Set<String> keysOfLine;

    JsonRows(InputFile input, String start) throws IOException {
        super(input, start);
        format = "JSON lines" + compression();
        ourKeys = new LinkedHashSet<>(input.planned.getLateKeys());
        boolean anyObject = false;
        boolean onlyNulls = true;
        for (String line : StringUtils.split(head, "\r\n")) {
            if (isNull(line)) {
                continue;
            }
            onlyNulls = false;
            keysOfLine = new HashSet<>();
            anyObject |= read(line) == null;
            keysOfFirstLines.addLine(keysOfLine);
        }
        keysOfLine = null;
        String first = StringUtils.substringBefore(head.trim(), "\n").trim();
        boolean listOrPrettyPrinted = first.startsWith("[") || first.equals("{");
        if (listOrPrettyPrinted || (!anyObject && !onlyNulls && head.length() < CsvRecords.MAX_RECORD_CHARS)) {
            throw new UnusableInputException(file() + " is JSON, but does not have one whole object on each line. Write"
                    + " it as JSON lines: `jq -c '.[]'` does that to a list.");
        }
        bindSeenColumns();
        refuseRowsInLists();
        if (columns().ownColumnsRead() == 0 && anyObject) {
            requireColumns(columns());
        }
        open(Header.ofLines(0));
    }

    @Override
    public boolean sawNullLine() {
        return sawNullLine;
    }

    @Override
    boolean readRecord() throws IOException {
        if (lineIsHeldBack) {
            bindLateKeys();
        } else if (!nextLine()) {
            return false;
        }
        String damage = read(records.text(0));
        lineIsHeldBack = ourKeys.size() > ourKeysBound;
        if (lineIsHeldBack) {
            return batch().size() == 0 && readRecord();
        }
        if (damage == null) {
            writer.endRow(records.line());
        } else {
            writer.endDamagedRow(records.line(), damage);
        }
        if (records.isUnterminated()) {
            writer.endUnterminated(new UnterminatedRow(true, -1));
        }
        return true;
    }

    private boolean nextLine() throws IOException {
        try {
            while (records.next()) {
                boolean isNullLine = records.firstByte(0) != '{' && isNull(records.text(0));
                sawNullLine |= isNullLine;
                if (!isNullLine && !records.isBlankFrom(0)) {
                    return true;
                }
            }
            return false;
        } catch (MalformedTextException tooLong) {
            throw mistake("the line is longer than the limit of 1,000,000 characters");
        }
    }

    private static boolean isNull(String line) {
        return line.trim().equals("null");
    }

    /** Canal puts several rows in each message. */
    private void refuseRowsInLists() {
        for (String list : listsOfObjects) {
            String prefix = Header.plainName(list) + ".";
            boolean holdsOurColumns = wanted.stream().anyMatch(name -> name.startsWith(prefix))
                    || (list.equals("data") && columns().ownColumnsRead() == 0);
            if (holdsOurColumns && !columns().lacking().isEmpty()) {
                throw new UnusableInputException(
                        file() + " keeps its rows in a list, under " + Quoting.quoted(Masking.ofName(list))
                                + ". Flatten it first, to one row on each line. For Canal's feed, `jq -c '.type"
                                + " as $op | .data[]? +"
                                + " {op: $op}'` does that.");
            }
        }
    }

    private void bindLateKeys() {
        // Most files start with rows that are not deleted, and those need not be read again.
        ourKeys.stream()
                .skip(ourKeysBound)
                .filter(key -> !input.description.isOnlyForDeletes(key))
                .forEach(key -> lateKeys.add(new LateKey(input.planned.getPath(), key)));
        bindSeenColumns();
    }

    private void bindSeenColumns() {
        List<String> names = Lists.map(otherKeys, this::maskedIfData);
        names.addAll(ourKeys);
        columnsByKey.clear();
        bind(input.match(names, otherKeys.size()))
                .forEach((place, column) -> columnsByKey.put(names.get(place), column));
        ourKeysBound = ourKeys.size();
    }

    /** Hive's command line puts the table's name in front of a column's, and such a key is read. */
    private String maskedIfData(String key) {
        String plain = Header.plainName(key);
        boolean isRead = wanted.stream().anyMatch(name -> plain.endsWith("." + name));
        return isRead || keysOfFirstLines.namesAColumn(key, !ourKeys.isEmpty()) ? key : Masking.of(key);
    }

    /** Fills the cells. Gives what is wrong with the line, in words that hold nothing of it, or null. */
    private String read(String line) throws IOException {
        columnsByKey.values().forEach(column -> column.setEmpty(writer.row()));
        try (JsonParser in = JSON.createParser(line)) {
            if (in.nextToken() != JsonToken.START_OBJECT) {
                return "not a JSON object";
            }
            String damage = readObject(in, "");
            return in.nextToken() == null ? damage : "more than one JSON value";
        } catch (StreamConstraintsException tooDeep) {
            throw PastLimitException.tooDeep();
        } catch (JsonProcessingException malformed) {
            return "not valid JSON";
        }
    }

    /** A key is named by its path from the top. The prefix is empty there. */
    private String readObject(JsonParser in, String prefix) throws IOException {
        String damage = null;
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            String key = prefix.isEmpty() ? name : prefix + name;
            ColumnWriter column = columnsByKey.get(key);
            if (column == null && !keysSeen.contains(key)) {
                addKey(key, prefix.isEmpty());
            }
            if (keysOfLine != null && prefix.isEmpty()) {
                keysOfLine.add(key);
            }
            JsonToken value = in.nextToken();
            if (column != null && value.isStructStart()) {
                damage = Quoting.quoted(key) + " is a list or an object. Name a field inside it with "
                        + input.description.settings.column;
            }
            if (value == JsonToken.START_OBJECT) {
                damage = ObjectUtils.firstNonNull(readObject(in, key + "."), damage);
            } else if (value == JsonToken.START_ARRAY) {
                skipList(in, key);
            } else if (column != null && value != JsonToken.VALUE_NULL) {
                column.setText(writer.row(), in.getTextCharacters(), in.getTextOffset(), in.getTextLength());
            }
        }
        return damage;
    }

    private void skipList(JsonParser in, String key) throws IOException {
        for (JsonToken item = in.nextToken(); item != JsonToken.END_ARRAY; item = in.nextToken()) {
            if (item == JsonToken.START_OBJECT && keysOfLine != null) {
                listsOfObjects.add(key);
            }
            in.skipChildren();
        }
    }

    /** An object's keys may be data, such as e-mail addresses, so of inner keys only ours are ever named. */
    private void addKey(String key, boolean atTop) {
        if (wanted.contains(Header.plainName(key))) {
            ourKeys.add(key);
        } else if (atTop && otherKeys.size() < MAX_KEYS_REMEMBERED) {
            otherKeys.add(key);
        }
        if (keysSeen.size() < MAX_KEYS_REMEMBERED) {
            keysSeen.add(key);
        }
    }
}
