#pragma once

#include "core/text/Result.h"

namespace tiltyard {

/// Reads the numbers of one table. `1,5` and `1.5` are both plain, but whether `1,250` is above a thousand depends on
/// who wrote it, so that is settled by the table's other numbers or else refused.
class CellNumbers {
public:
    explicit CellNumbers(char separator) : separator_(separator) {}

    /// Takes note of the decimal mark that a cell of a number column shows.
    void learnFrom(std::string_view cell);

    /// The error has only a cause.
    Result<double> read(std::string_view cell) const;

private:
    char separator_;
    bool seenPoint_ = false;
    bool seenComma_ = false;
};

} // namespace tiltyard
