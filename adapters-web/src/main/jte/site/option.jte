@param String chosen
@param String value
@param String label
<option value="${value}" selected="${chosen.equals(value)}">${label}</option>
