@import dev.reflag.web.pages.exposure.ServiceHealth
@param ServiceHealth health
@for(ServiceHealth.Fault fault : health.faults())
  <p class="notice doubt"><strong>${fault.title()}</strong> ${fault.advice()}</p>
@endfor
