#pragma once

#include "core/text/Result.h"

namespace tiltyard::exchange {

/// Parses the numbers of one table. `1,5` and `1.5` are unambiguous, but `1,250` depends on the writer's locale, so the
/// table's other numbers decide, or else it is an error.
class NumberParser {
public:
    explicit NumberParser(char separator) : separator_(separator) {}

    /// Records which decimal mark a cell of a number column uses.
    void learnFrom(std::string_view cell);

    /// The error has only a cause.
    Result<double> read(std::string_view cell) const;

private:
    char separator_;
    bool seenPoint_ = false;
    bool seenComma_ = false;
};

} // namespace tiltyard::exchange
