#include "core/codec/Csv.h"

#include "core/codec/Limits.h"

#include <algorithm>

namespace tiltyard::codec {
namespace {

/// Text of apostrophes alone is escaped too, or reading it back would take one away.
bool needsFormulaEscape(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    if (first == std::string_view::npos) {
        return text.starts_with('\'');
    }
    return std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

/// Takes the inside of a quoted cell, and its closing quote, off `text`.
std::optional<std::string> takeQuoted(std::string_view& text) {
    std::string cell;
    for (std::size_t quote = text.find('"'); quote != std::string_view::npos; quote = text.find('"')) {
        cell += text.substr(0, quote);
        text.remove_prefix(quote + 1);
        if (!text.starts_with('"')) {
            return cell;
        }
        cell += '"';
        text.remove_prefix(1);
    }
    return std::nullopt;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    static constexpr std::string_view noBreakSpace = "\xC2\xA0";
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
        text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
        text.remove_prefix(text.starts_with(noBreakSpace) ? noBreakSpace.size() : 0);
        text.remove_suffix(text.ends_with(noBreakSpace) ? noBreakSpace.size() : 0);
    }
    return text;
}

Result<std::vector<CsvRow>> parseCsv(std::string_view text, char separator, std::size_t maxRows) {
    const std::string ends{separator, '\r', '\n'};
    std::vector<CsvRow> rows;
    std::size_t cells = 0;
    const auto failure = [&](Message cause) {
        return Error{{}, say(TY_TEXT("Tables", "row %1"), static_cast<double>(rows.size())), std::move(cause)};
    };
    while (!text.empty() && rows.size() < maxRows) {
        CsvRow& row = rows.emplace_back();
        for (bool more = true; more;) {
            if (++cells > limits::values) {
                return failure(say(TY_TEXT("Tables", "There are more cells than the limit of %1."),
                                   static_cast<double>(limits::values)));
            }
            text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
            std::optional<std::string> quoted = "";
            if (text.starts_with('"')) {
                text.remove_prefix(1);
                quoted = takeQuoted(text);
            }
            if (!quoted) {
                return failure(say(TY_TEXT("Tables", "A cell opens a quote that is never closed.")));
            }
            const std::size_t end = std::min(text.find_first_of(ends), text.size());
            row.push_back(std::move(quoted->append(trimmed(text.substr(0, end)))));
            text.remove_prefix(end);
            more = text.starts_with(separator);
            text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        }
    }
    return rows;
}

std::string csvLine(std::span<const std::string> cells, char separator) {
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) {
            line += separator;
        }
        // Every separator is quoted, since a spreadsheet splits at the one of its own locale.
        if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(cell).size() == cell.size()) {
            line += cell;
            continue;
        }
        line += '"';
        for (const char letter : cell) {
            line.append(letter == '"' ? 2 : 1, letter);
        }
        line += '"';
    }
    return line + "\r\n";
}

std::string withBomIfNeeded(const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) ? text : "\xEF\xBB\xBF" + text;
}

std::string escapeFormula(std::string_view text) {
    return (needsFormulaEscape(text) ? "'" : "") + std::string(text);
}

std::string unescapeFormula(std::string_view cell) {
    const bool escaped = cell == "'" || (cell.starts_with('\'') && needsFormulaEscape(cell.substr(1)));
    return std::string(cell.substr(escaped ? 1 : 0));
}

} // namespace tiltyard::codec
