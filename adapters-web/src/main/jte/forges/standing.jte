@import dev.reflag.application.forges.ForgeDesk
@param ForgeDesk.Listing forge
@if(forge.error() != null)
  <span class="badge bad">Failing</span>
@elseif(forge.stale())
  <span class="badge doubt">${forge.listedAt() == null ? "Not listed yet" : "Stale"}</span>
@elseif(forge.repositories().unreadable() + forge.repositories().waiting() > 0)
  <span class="badge doubt">Partly read</span>
@else
  <span class="badge plain">In step</span>
@endif
