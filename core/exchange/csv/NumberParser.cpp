#include "core/exchange/csv/NumberParser.h"

#include "core/codec/Spelling.h"
#include "core/io/QtText.h"

#include <QRegularExpression>

#include <cmath>

namespace tiltyard::exchange {
namespace {

QString normalizeSigns(std::string_view cell) {
    QString text = io::toQt(cell.substr(0, 400)).trimmed().replace(QChar(0x2212), '-');
    return text.startsWith('\'') ? text.mid(1) : text;
}

/// The value if `mark` is the decimal mark. The other mark, a space or an apostrophe may then group the thousands.
/// Digits with a leading zero before a mark, as in `01.05`, are a date.
std::optional<double> parseWithDecimalMark(const QString& text, QChar mark) {
    static const QString pattern =
        R"(^[-+]?(0|[1-9]\d*|0\d+$|[1-9]\d{0,2}([%2 '\x{A0}\x{202F}]\d{3})+|(?=[%1]\d))([%1]\d*)?([eE][-+]?\d+)?$)";
    static const QRegularExpression pointPattern(pattern.arg(".", ","));
    static const QRegularExpression commaPattern(pattern.arg(",", "."));
    if (!(mark == '.' ? pointPattern : commaPattern).match(text).hasMatch()) {
        return std::nullopt;
    }
    QString bare;
    for (const QChar letter : text) {
        if (letter == mark || letter.isLetterOrNumber() || letter == '-' || letter == '+') {
            bare += letter == mark ? QChar('.') : letter;
        }
    }
    bool ok = false;
    const double value = bare.toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value + 0.0) : std::nullopt;
}

} // namespace

void NumberParser::learnFrom(std::string_view cell) {
    if (cell.find_first_of(".,") != std::string_view::npos) {
        const QString text = normalizeSigns(cell);
        const bool point = parseWithDecimalMark(text, '.').has_value();
        const bool comma = parseWithDecimalMark(text, ',').has_value();
        seenPoint_ = seenPoint_ || (point && !comma);
        seenComma_ = seenComma_ || (comma && !point);
    }
}

Result<double> NumberParser::read(std::string_view cell) const {
    const QString text = normalizeSigns(cell);
    const auto point = parseWithDecimalMark(text, '.');
    const auto comma = parseWithDecimalMark(text, ',');
    if ((!point && !comma) || cell.size() > 400) {
        return Error{{},
                     {},
                     say(TY_TEXT("Tables", "\"%1\" is not a number. If the spreadsheet made a date of one, "
                                           "format the column as numbers and type it again."),
                         codec::excerptOf(cell))};
    }
    if (!point || !comma || *point == *comma) {
        return point ? *point : *comma;
    }
    if (seenPoint_ != seenComma_) {
        return seenPoint_ ? *point : *comma;
    }
    // Spreadsheets with a decimal comma separate their cells by semicolons.
    if (!seenComma_ && separator_ != ';' && text.contains('.')) {
        return *point;
    }
    return Error{{},
                 {},
                 say(TY_TEXT("Tables", "\"%1\" may be %2 or %3. Write it without a thousands mark, or with a "
                                       "fourth decimal."),
                     cell, Number{*point, 3}, Number{*comma, 3})};
}

} // namespace tiltyard::exchange
