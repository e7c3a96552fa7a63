#include "tests/journeys/Journey.h"

namespace tiltyard::test {
namespace {

int countWhere(const QRect& whole, const QRect& area, const std::function<bool(int, int)>& test) {
    const QRect counted = area.isNull() ? whole : area & whole;
    int count = 0;
    for (int y = counted.top(); y <= counted.bottom(); ++y) {
        for (int x = counted.left(); x <= counted.right(); ++x) {
            count += test(x, y) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

int countPixels(const QImage& image, const std::function<bool(const QColor&)>& test, const QRect& area) {
    return countWhere(image.rect(), area, [&](int x, int y) { return test(image.pixelColor(x, y)); });
}

int differingPixels(const QImage& before, const QImage& after, const QRect& area) {
    return countWhere(before.rect() & after.rect(), area, [&](int x, int y) {
        const QRgb a = before.pixel(x, y);
        const QRgb b = after.pixel(x, y);
        return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) > 24;
    });
}

QRect around(const QPoint& pixel, int radius) {
    return {pixel - QPoint(radius, radius), pixel + QPoint(radius, radius)};
}

} // namespace tiltyard::test
