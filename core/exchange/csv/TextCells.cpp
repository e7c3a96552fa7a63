#include "core/exchange/csv/TextCells.h"

#include "core/codec/Csv.h"
#include "core/io/QtText.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <optional>

namespace tiltyard::exchange {
namespace {

constexpr std::size_t longestValue = 40;
constexpr double earliestDayNumber = 10000; // A date in a cell that is formatted as a number: 1927.

bool matchesWhole(const QRegularExpression& pattern, std::string_view text) {
    return text.size() <= longestValue && pattern.match(io::toQt(codec::trimmed(text))).hasMatch();
}

QRegularExpression anyOfForms(const QStringList& forms) {
    return QRegularExpression(QRegularExpression::anchoredPattern(forms.join('|')),
                              QRegularExpression::CaseInsensitiveOption);
}

bool looksLikeValue(std::string_view text) {
    static const QString month = "(jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|mrz|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|"
                                 "aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?)";
    static const QRegularExpression value = anyOfForms(
        {R"([$€£(]?[.,]?\d[-\d .,:/]*(e[-+]?\d+)?( ?[%$€£)]| ?[ap]m| [ap])?)",
         R"(\d+[-/. ]*)" + month + R"([-/., \d]*)", month + R"([-/., ]*\d[-/., \d]*)", "true|false|wahr|falsch"});
    return matchesWhole(value, text);
}

std::string_view withoutApostrophes(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of('\''), text.size()));
}

std::optional<double> plainNumberIn(std::string_view text) {
    bool ok = false;
    const double number = io::toQt(text).replace(',', '.').toDouble(&ok);
    return ok ? std::optional(number) : std::nullopt;
}

} // namespace

std::string cellOfText(std::string_view text) {
    const bool escaped =
        text.starts_with('\'') ? looksLikeValue(withoutApostrophes(text)) : isConvertedBySpreadsheets(text);
    return escaped ? '\'' + std::string(text) : codec::escapeFormula(text);
}

std::string textOfCell(std::string_view cell) {
    const bool escaped = cell.starts_with('\'') && looksLikeValue(withoutApostrophes(cell));
    return escaped ? std::string(cell.substr(1)) : codec::unescapeFormula(cell);
}

bool isConvertedBySpreadsheets(std::string_view text) {
    static const QRegularExpression savedAsItIs = anyOfForms({"0", R"([1-9]\d{0,10})"});
    return looksLikeValue(text) && !matchesWhole(savedAsItIs, text);
}

bool isSpreadsheetValue(std::string_view cell) {
    static const QRegularExpression saved = anyOfForms(
        {R"((0|[1-9]\d*)([.,]\d+)?(e[-+]\d+| ?%)?)", R"(\d+[-/.]\d+[-/.]\d+( \d+:[\d:]+)?)", R"(\d+:[\d:]+( [ap]m)?)",
         R"(\d\d?(-|\. )\p{L}{3,4}\.?([- ]\d+)?)", R"(\p{L}{3,4}\.?[- ]\d\d)", "true|false|wahr|falsch"});
    return matchesWhole(saved, cell);
}

bool mayBeConvertedFrom(std::string_view cell, std::string_view text) {
    if (cell == text || !isSpreadsheetValue(cell) || !isConvertedBySpreadsheets(text)) {
        return false;
    }
    const auto saved = plainNumberIn(cell);
    const auto original = plainNumberIn(text);
    if (saved && original) {
        // A long number is saved with six digits and an exponent.
        const double tolerance = cell.find_first_of("eE") == std::string_view::npos ? 1e-14 : 1e-5;
        return std::abs(*saved - *original) <= tolerance * std::abs(*original);
    }
    // `1.2` is a date where the decimal mark is a comma, but `001` is a number everywhere.
    if (original && text.find('.') == std::string_view::npos) {
        return false;
    }
    // A word and a number, such as `cut-01`, is a date only if the word is a month.
    const bool startsWithWord = cell.find_first_of("0123456789") != 0;
    return saved ? *saved >= earliestDayNumber : !startsWithWord || looksLikeValue(cell);
}

Message convertedCellCause(std::string_view cell, std::string_view text) {
    return say(TY_TEXT("Tables", "\"%1\" may be what a spreadsheet made of \"%2\". Write '%2 to keep that, or '%1 if "
                                 "you mean it, with the apostrophe in the file."),
               cell, text);
}

} // namespace tiltyard::exchange
