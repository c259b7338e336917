// The steps that the supervisor can ask for. It decides their order; each only checks that what it
// builds on is there.
#pragma once

#include "session.h"

namespace probe {

void start_driver(Session& session, Result& result);
void create_context(Session& session, Site& site, int ordinal, Result& result);
void run_kernels(Session& session, Site& site, Result& result);
void transfer_with_host(Session& session, Site& site, Result& result);
void copy_through_host(Session& session, Site& from, Site& to, Result& result);
void enable_peer(Session& session, Site& from, Site& to, Result& result);
void copy_to_peer(Session& session, Site& from, Site& to, Result& result);
void run_peer_kernels(Session& session, Site& from, Site& to, Result& result);
void destroy_contexts(Session& session, Result& result);

}  // namespace probe
