package io.skein.exec.source.json;

import io.skein.core.source.ExternalTable;
import io.skein.exec.source.dataset.FileFormat;
import io.skein.exec.source.file.InputFile;
import java.util.List;
import java.util.Map;

/** The format of {@code read_json}. */
public final class ReadJson implements FileFormat {
    @Override
    public String function() {
        return "read_json";
    }

    @Override
    public List<String> endings() {
        return List.of(".json", ".jsonl", ".ndjson", ".json.gz", ".jsonl.gz", ".ndjson.gz");
    }

    @Override
    public ExternalTable open(InputFile file, Map<String, String> options, Runnable checkCancelled) {
        requireNone(options);
        return new JsonTable(file, checkCancelled);
    }
}
