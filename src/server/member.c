#include "server/member.h"

Claim member_claim(const Member *member, const Visitor *visitor, double since)
{
    const Visitor *const was = &member->visitor;
    if (member->arrival == 0 || visitor->person != was->person)
        return CLAIM_NONE;
    if (visitor->connection == was->connection)
        return CLAIM_SAME_CONNECTION;
    const double overlap = visitor->guest ? MEMBER_GUEST_OVERLAP_SECONDS : 0;
    if (member->superseded || visitor->connection < was->connection ||
        member->heard_at > since + overlap)
        return CLAIM_NONE;
    if (visitor->terminal != 0 && visitor->terminal == was->terminal)
        return CLAIM_SAME_TERMINAL;
    return visitor->autopilot == was->autopilot ? CLAIM_SAME_PERSON : CLAIM_NONE;
}
