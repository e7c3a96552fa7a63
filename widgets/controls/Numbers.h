#pragma once

#include <QString>

#include <optional>

namespace tiltyard::controls {

/// The number to at most `decimals` places, without trailing zeros, with the decimal mark of the editor's language.
QString numberText(double value, int decimals = 4);

/// A finite number as a designer types it: with a decimal point or comma, or as an expression with `+ - * /` and
/// brackets.
std::optional<double> parseTypedNumber(QStringView text);

/// A change that suits any number.
struct NumberChange {
    double factor = 1;
    double offset = 0;

    double of(double value) const;
};

/// `*1.1`, `/2`, `+=0.1` or `-=2`. `*=` and `/=` are taken too, and the operand may be an expression.
std::optional<NumberChange> parseTypedChange(QStringView text);

} // namespace tiltyard::controls
