#pragma once

#include "widgets/attacks/Offer.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace tiltyard {

class Practice;

/// The project's moves and the wielder's clips, to search, try and drag onto the grid.
class ClipBrowser : public QWidget {
    Q_OBJECT

public:
    explicit ClipBrowser(Practice& practice, QWidget* parent = nullptr);

    std::vector<Offer> selectedOffers() const;

signals:
    void selectionChanged();

    /// A double click or Enter.
    void chosen();

private:
    struct Entry {
        Offer offer;
        double duration = 0;
        bool unused = false;

        bool operator==(const Entry&) const = default;
    };

    void refresh();
    void rebuild();
    void filter();

    Practice& practice_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    std::vector<Entry> entries_;
    bool showsGuards_ = false;
};

} // namespace tiltyard
