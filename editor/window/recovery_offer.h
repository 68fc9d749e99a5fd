// Offers the work that crashed editors left behind.
#pragma once

#include "editor/document/autosave.h"

namespace gloam {

class Notices;

/// It tells the user of any failure, and returns whether the work is open.
using Recover = std::function<bool(const std::shared_ptr<RecoverySlot>&)>;

/// Posts one notice for all of it, on the topic "recovery", if there is any.
void offerRecovery(Notices& notices, const Recover& recover);

} // namespace gloam
