import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { SignupForm } from '../components/SignupForm';
import { pendingInvitation } from '../tab-memory';

export default function SignupPage(): ReactElement {
  const invitation = pendingInvitation();
  if (invitation) return <Navigate to={invitation} replace />;
  return (
    <SignupForm
      title="Sign up"
      intro="Create a login, then apply for a trade account for your business."
      purpose="start your application"
    />
  );
}
