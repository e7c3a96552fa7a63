#include "widgets/controls/Numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace tiltyard::controls {
namespace {

/// Reads by recursive descent. What cannot be read becomes NaN, which spreads to the result.
class ExpressionParser {
public:
    explicit ExpressionParser(QString text) : rest_(std::move(text)) {}

    double parse() {
        const double value = sum();
        return rest_.trimmed().isEmpty() ? value : NAN;
    }

private:
    bool take(char symbol) {
        rest_ = rest_.trimmed();
        const bool found = rest_.startsWith(QLatin1Char(symbol));
        rest_.remove(0, found ? 1 : 0);
        return found;
    }

    double sum() {
        double value = product();
        while (true) {
            if (take('+')) {
                value += product();
            } else if (take('-')) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        double value = factor();
        while (true) {
            if (take('*')) {
                value *= factor();
            } else if (take('/')) {
                value /= factor();
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (take('-')) {
            return -factor();
        }
        if (take('(')) {
            const double value = sum();
            return take(')') ? value : NAN;
        }
        static const QRegularExpression number(QStringLiteral(R"(^\+?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)"));
        const QString digits = number.match(rest_).captured();
        rest_.remove(0, digits.size());
        bool read = false;
        const double value = digits.toDouble(&read);
        return read ? value : NAN;
    }

    QString rest_;
};

} // namespace

QString numberText(double value, int decimals) {
    QString text = QString::number(value, 'f', decimals);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.'))) {
        text.chop(1);
    }
    return text == u"-0" ? QStringLiteral("0") : text.replace(u'.', QLocale().decimalPoint());
}

std::optional<double> parseTypedNumber(QStringView text) {
    constexpr qsizetype maxLength = 200; // Also bounds the depth of the recursion.
    if (text.size() > maxLength) {
        return std::nullopt;
    }
    const double value = ExpressionParser(text.toString().replace(u',', u'.').replace(u'\u2212', u'-')).parse();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double NumberChange::of(double value) const {
    // Twelve digits leave out the floating-point noise that would show in the file.
    return QString::number(value * factor + offset, 'g', 12).toDouble() + 0.0;
}

std::optional<NumberChange> parseTypedChange(QStringView text) {
    static const QRegularExpression form(QStringLiteral(R"(^\s*([*/]=?|[-+\x{2212}]=)(.*)$)"));
    const QRegularExpressionMatch match = form.match(text.toString());
    const std::optional<double> operand = parseTypedNumber(match.captured(2));
    if (!operand) {
        return std::nullopt;
    }
    switch (match.captured(1).front().unicode()) {
    case u'*':
        return NumberChange{.factor = *operand};
    case u'/':
        return std::isfinite(1 / *operand) ? std::optional(NumberChange{.factor = 1 / *operand}) : std::nullopt;
    case u'+':
        return NumberChange{.offset = *operand};
    default:
        return NumberChange{.offset = -*operand};
    }
}

} // namespace tiltyard::controls
