#include "core/exchange/csv/SheetTable.h"

#include "core/codec/Spelling.h"
#include "core/exchange/NameIndex.h"
#include "core/exchange/csv/TextCells.h"
#include "core/io/QtText.h"
#include "core/model/Project.h"

#include <QFileInfo>

#include <algorithm>

namespace tiltyard::exchange {
namespace {

constexpr std::size_t maxRowsAboveHeader = 50;
constexpr std::size_t maxColumns = 16384; // A spreadsheet's own limit.

/// `Damage Scale`, `damage_scale` and `damageScale` are one header.
std::string headerKey(std::string_view header) {
    std::string key;
    for (const char letter : header.substr(0, 100)) {
        if (std::string_view(" ._-").find(letter) == std::string_view::npos) {
            key += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    return key;
}

std::vector<std::string_view> headersOf(const CsvSheet& sheet) {
    std::vector<std::string_view> headers;
    std::ranges::transform(sheet.owners, std::back_inserter(headers), &SheetOwner::header);
    std::ranges::transform(sheet.columns, std::back_inserter(headers), &SheetColumn::header);
    return headers;
}

std::size_t keyColumnsOf(const CsvSheet& sheet) {
    return sheet.owners.size() + (sheet.named() ? 1 : 0);
}

struct HeaderGuess {
    const CsvSheet* sheet = nullptr;
    char separator = ',';
    std::size_t row = 0;
    std::vector<std::optional<std::size_t>> indices; ///< Of the owners and then the columns.
    std::size_t known = 0;
    std::size_t filled = 0;
};

/// Nothing if the row lacks a column that says which item a row is about.
std::optional<HeaderGuess> guessFor(const CsvSheet& sheet, const std::vector<std::string>& keys) {
    HeaderGuess guess{&sheet};
    guess.filled = keys.size() - static_cast<std::size_t>(std::ranges::count(keys, ""));
    for (const std::string_view header : headersOf(sheet)) {
        const auto found = std::ranges::find(keys, headerKey(header));
        if (found == keys.end() && guess.indices.size() < keyColumnsOf(sheet)) {
            return std::nullopt;
        }
        guess.indices.push_back(found == keys.end() ? std::nullopt : std::optional<std::size_t>(found - keys.begin()));
        guess.known += found == keys.end() ? 0 : 1;
    }
    return guess.known > sheet.owners.size() ? std::optional(std::move(guess)) : std::nullopt;
}

/// For each sheet that knows the most headers of some row, the first such row. `only` may be null.
std::vector<HeaderGuess> bestGuesses(std::string_view text, const CsvSheet* only) {
    std::vector<HeaderGuess> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        // With the wrong separator a quote may seem to be left open, so take as many rows as can be read.
        std::size_t count = maxRowsAboveHeader;
        auto rows = codec::parseCsv(text.substr(0, 1U << 18U), separator, count);
        while (!rows) {
            rows = codec::parseCsv(text.substr(0, 1U << 18U), separator, --count);
        }
        for (std::size_t row = 0; row < rows->size(); ++row) {
            std::vector<std::string> keys;
            std::ranges::transform((*rows)[row], std::back_inserter(keys), headerKey);
            for (const CsvSheet& sheet : allSheets()) {
                auto guess = !only || only == &sheet ? guessFor(sheet, keys) : std::nullopt;
                if (!guess || (!only && (guess->known < 2 || 2 * guess->known < guess->filled))) {
                    continue;
                }
                guess->separator = separator;
                guess->row = row;
                std::erase_if(best, [&](const HeaderGuess& other) { return other.known < guess->known; });
                if (std::ranges::none_of(best, [&](const HeaderGuess& other) {
                        return other.known > guess->known || other.sheet == &sheet;
                    })) {
                    best.push_back(std::move(*guess));
                }
            }
        }
    }
    return best;
}

/// Keeps the guesses with the highest score.
template <class Score>
void keepHighest(std::vector<HeaderGuess>& guesses, const Score& score) {
    if (guesses.size() > 1) {
        const auto highest = score(std::ranges::max(guesses, {}, score));
        std::erase_if(guesses, [&](const HeaderGuess& guess) { return score(guess) < highest; });
    }
}

std::ptrdiff_t knownNamesIn(std::string_view text, const HeaderGuess& guess, const Project& project) {
    const CsvSheet& sheet = *guess.sheet;
    const auto rows = codec::parseCsv(text, guess.separator, 10 * maxRowsAboveHeader);
    if (!rows || keyColumnsOf(sheet) == 0) {
        return 0;
    }
    const NameIndex names(
        *resolveFieldPath(ConstValueRef(project), sheet.owners.empty() ? sheet.fieldPath : sheet.owners[0].fieldPath));
    return std::ranges::count_if(*rows, [&](const codec::CsvRow& row) {
        return *guess.indices[0] < row.size() && names.find(textOfCell(row[*guess.indices[0]]));
    });
}

Result<HeaderGuess> guessHeader(std::string_view text, const std::string& file, const Project& project) {
    const std::string stem = headerKey(io::toStd(QFileInfo(io::toQt(file)).completeBaseName()));
    const auto named =
        std::ranges::find(allSheets(), stem, [](const CsvSheet& sheet) { return headerKey(sheet.name); });
    std::vector<HeaderGuess> guesses = bestGuesses(text, named == allSheets().end() ? nullptr : &*named);
    if (guesses.empty() && named != allSheets().end()) {
        std::vector<std::string_view> needed = headersOf(*named);
        needed.resize(named->owners.size() + 1);
        return Error{{},
                     {},
                     say(TY_TEXT("Tables", "No row near the top is a header with the columns: %1."),
                         codec::joinWithCommas(needed))};
    }
    if (guesses.empty()) {
        return Error{{},
                     {},
                     say(TY_TEXT("Tables", "This is neither T3D nor a table with a header that Tiltyard knows. "
                                           "Export as CSV to see the file names and columns."))};
    }
    keepHighest(guesses,
                [&](const HeaderGuess& guess) { return stem.find(headerKey(guess.sheet->name)) != std::string::npos; });
    keepHighest(guesses, [&](const HeaderGuess& guess) { return knownNamesIn(text, guess, project); });
    if (guesses.size() > 1) {
        std::vector<std::string_view> names;
        names.reserve(guesses.size());
        for (const HeaderGuess& guess : guesses) {
            names.push_back(guess.sheet->name);
        }
        return Error{
            {},
            {},
            say(TY_TEXT("Tables", "These columns fit several lists: %1. Name the file after one, such as %2.csv."),
                codec::joinWithCommas(names), names[0])};
    }
    return guesses[0];
}

/// An unknown column may be the designer's own. One that nearly matches a known header is a typo, and its values must
/// not be dropped.
Status checkOtherColumns(SheetTable& table, const HeaderGuess& guess) {
    const codec::CsvRow& row = table.rows[table.headerRow];
    if (row.size() > maxColumns) {
        return table.errorAt(
            table.headerRow, maxColumns,
            say(TY_TEXT("Tables", "There are more columns than the limit of %1."), static_cast<double>(maxColumns)));
    }
    const std::vector<std::string_view> headers = headersOf(*table.sheet);
    for (std::size_t columnIndex = 0; columnIndex < row.size(); ++columnIndex) {
        if (row[columnIndex].empty() || std::ranges::count(guess.indices, std::optional(columnIndex)) > 0) {
            continue;
        }
        const auto at = [&](Message cause) { return table.errorAt(table.headerRow, columnIndex, std::move(cause)); };
        if (std::ranges::count(headers, headerKey(row[columnIndex]), headerKey) > 0) {
            return at(say(TY_TEXT("Tables", "This column is there twice. Remove one.")));
        }
        const std::string_view nearest = codec::nearestWord(row[columnIndex], headers);
        const auto which = static_cast<std::size_t>(std::ranges::find(headers, nearest) - headers.begin());
        if (codec::isTypoOf(row[columnIndex], nearest) && !guess.indices[which]) {
            return at(say(TY_TEXT("Tables", "This column is unknown. Did you mean \"%1\"?"), nearest));
        }
        table.warnings.push_back(
            at(say(TY_TEXT("Tables", "This column is unknown, and was skipped. The nearest is \"%1\"."), nearest)));
    }
    return {};
}

} // namespace

const std::string* SheetTable::cell(std::size_t row, std::optional<std::size_t> columnIndex) const {
    return columnIndex && *columnIndex < rows[row].size() ? &rows[row][*columnIndex] : nullptr;
}

Error SheetTable::errorAt(std::size_t row, std::size_t columnIndex, Message cause) const {
    std::string column;
    for (std::size_t rest = columnIndex + 1; rest > 0; rest = (rest - 1) / 26) {
        column.insert(column.begin(), static_cast<char>('A' + (rest - 1) % 26));
    }
    if (const std::string* header = cell(headerRow, columnIndex); header && !header->empty()) {
        column += " (" + codec::excerptOf(*header) + ')';
    }
    return {{}, say(TY_TEXT("Tables", "row %1, column %2"), static_cast<double>(row + 1), column), std::move(cause)};
}

Result<SheetTable> recogniseTable(std::string_view text, const std::string& file, const Project& project) {
    const auto guess = guessHeader(text, file, project);
    auto rows = guess ? codec::parseCsv(text, guess->separator) : guess.error();
    if (!rows) {
        return rows.error();
    }
    const auto firstColumn = guess->indices.begin() + std::ssize(guess->sheet->owners);
    SheetTable table{guess->sheet,
                     guess->separator,
                     std::move(*rows),
                     guess->row,
                     {guess->indices.begin(), firstColumn},
                     {firstColumn, guess->indices.end()}};
    const Status columns = checkOtherColumns(table, *guess);
    return columns ? Result<SheetTable>(std::move(table)) : columns.error();
}

bool hasSheetHeader(std::string_view text) {
    return !bestGuesses(text, nullptr).empty();
}

} // namespace tiltyard::exchange
