#pragma once

#include <QString>

#include <optional>

namespace tiltyard::controls {

/// The number to at most `decimals` places, without trailing zeros, with the decimal mark of the editor's language.
QString numberText(double value, int decimals = 4);

/// A finite number as a designer types it: with a decimal point or comma, or as an expression with `+ - * /` and
/// brackets.
std::optional<double> parseTypedNumber(QStringView text);

} // namespace tiltyard::controls
